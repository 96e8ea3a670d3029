# The slowest come first, so that "make -j" runs the others beside them.
judge_tests = \
  tests/mine-judge/stress-sources.sh \
  tests/mine-judge/hangs-c.sh \
  tests/mine-judge/hangs-java.sh \
  tests/mine-judge/hangs-python.sh \
  tests/mine-judge/folders.sh \
  tests/mine-judge/folders-c.sh \
  tests/mine-judge/folders-choice.sh \
  tests/mine-judge/folders-headers.sh \
  tests/mine-judge/folders-java.sh \
  tests/mine-judge/folders-names.sh \
  tests/mine-judge/folders-python.sh \
  tests/mine-judge/folders-search.sh \
  tests/mine-judge/folders-starter.sh \
  tests/mine-judge/folders-stress.sh \
  tests/mine-judge/sandbox.sh \
  tests/mine-judge/verdicts-c.sh \
  tests/mine-judge/verdicts-java.sh \
  tests/mine-judge/verdicts-python.sh \
  tests/mine-judge/verdicts-trouble.sh \
  tests/mine-judge/check.sh \
  tests/mine-judge/generate.sh \
  tests/mine-judge/grade.sh \
  tests/mine-judge/protocols.sh \
  tests/mine-judge/reports.sh \
  tests/mine-judge/stress-limits.sh \
  tests/mine-judge/stress-mistakes.sh \
  tests/mine-judge/stress-unruly.sh \
  tests/mine-judge/test-set.sh
reveal_tests = \
  tests/mine-reveal/accepted-forms.sh \
  tests/mine-reveal/choosing.sh \
  tests/mine-reveal/convert.sh \
  tests/mine-reveal/digits-input.sh \
  tests/mine-reveal/drawn-blanks.sh \
  tests/mine-reveal/drawn-doubts.sh \
  tests/mine-reveal/drawn-forms.sh \
  tests/mine-reveal/every-small-board.sh \
  tests/mine-reveal/forms-table.sh \
  tests/mine-reveal/grid-input.sh \
  tests/mine-reveal/joined-files.sh \
  tests/mine-reveal/json.sh \
  tests/mine-reveal/kernels-agree.sh \
  tests/mine-reveal/large-boards.sh \
  tests/mine-reveal/likely-cause.sh \
  tests/mine-reveal/many-files.sh \
  tests/mine-reveal/operands.sh \
  tests/mine-reveal/pipes.sh \
  tests/mine-reveal/random-boards.sh \
  tests/mine-reveal/refusals.sh \
  tests/mine-reveal/saved-files.sh \
  tests/mine-reveal/slips.sh \
  tests/mine-reveal/strict.sh \
  tests/mine-reveal/svg.sh \
  tests/mine-reveal/verbose.sh
# Of both programs, of the docs, and of the build.
package_tests = \
  tests/package/bootstrap.sh \
  tests/package/examples.sh \
  tests/package/failed-calls.sh \
  tests/package/memory.sh \
  tests/package/options-agree.sh \
  tests/package/translations.sh \
  tests/package/upgrade.sh \
  tests/package/usage.sh \
  tests/package/write-errors.sh
test_scripts = $(judge_tests) $(reveal_tests) $(package_tests)
TESTS = $(test_scripts)
TEST_EXTENSIONS = .sh
SH_LOG_COMPILER = $(TEST_SHELL)
TEST_SHELL = /bin/sh
AM_TESTS_ENVIRONMENT = \
  export abs_top_srcdir='$(abs_top_srcdir)' \
    abs_top_builddir='$(abs_top_builddir)' EMULATOR='$(EMULATOR)' \
    LANGUAGES='$(LANGUAGES)' USE_NLS='$(USE_NLS)' VERSION='$(VERSION)';

# Of these, only those from tests/fuzz use the code in src/.
check_PROGRAMS = tests/bin/cases tests/bin/harness tests/bin/offsets \
  tests/bin/oracle tests/bin/random-sheets tests/bin/slips tests/bin/solution
EXTRA_PROGRAMS = tests/bin/measure tests/bin/workload
boards = tests/oracle/boards.c tests/oracle/boards.h
tests_bin_cases_SOURCES = tests/oracle/cases.c $(boards)
tests_bin_harness_SOURCES = tests/helpers/harness.c
tests_bin_offsets_SOURCES = \
  tests/fuzz/offsets.c tests/fuzz/paths.c tests/fuzz/paths.h
tests_bin_oracle_SOURCES = tests/oracle/oracle.c
tests_bin_random_sheets_SOURCES = \
  tests/fuzz/random-sheets.c tests/fuzz/sheets.c tests/fuzz/sheets.h
tests_bin_slips_SOURCES = tests/fuzz/slips.c
tests_bin_solution_SOURCES = tests/helpers/solution.c
tests_bin_measure_SOURCES = tests/bench/measure.c
tests_bin_workload_SOURCES = tests/bench/workload.c $(boards)

bench: $(bin_PROGRAMS) tests/bin/oracle$(EXEEXT) $(EXTRA_PROGRAMS)
	CC='$(CC)' PEER='$(PEER)' RUNS='$(RUNS)' $(SHELL) $(srcdir)/tests/bench/run.sh

FUZZ_CC = clang -O1
FUZZ_FLAGS = -max_total_time=600
fuzz: fuzz-judge fuzz-grid fuzz-digits
fuzz-program:
	$(MKDIR_P) fuzz.tmp
	$(AM_V_GEN)sources=; \
	for file in tests/fuzz/reader.c tests/fuzz/paths.c tests/fuzz/sheets.c \
	  $(libmine_a_SOURCES); do \
	  case $$file in *.c) sources="$$sources $(srcdir)/$$file" ;; esac; \
	done; \
	$(FUZZ_CC) -g -fsanitize=fuzzer,address,undefined \
	  -fno-sanitize-recover=all -I. $(AM_CPPFLAGS) $$sources -o fuzz.tmp/$@
fuzz-judge fuzz-grid fuzz-digits: fuzz-program
	$(MKDIR_P) fuzz.tmp/$@.corpus
	ln -f fuzz.tmp/fuzz-program fuzz.tmp/$@
	fuzz.tmp/$@ -max_len=1000 -artifact_prefix=fuzz.tmp/$@- \
	  -dict=$(srcdir)/tests/fuzz/words.dict $(FUZZ_FLAGS) \
	  fuzz.tmp/$@.corpus $(srcdir)/tests/inputs

.PHONY: bench fuzz fuzz-program fuzz-judge fuzz-grid fuzz-digits

EXTRA_DIST += $(test_scripts) tests/init.sh tests/inputs \
  tests/mine-judge/init.sh tests/mine-judge/solutions \
  tests/bench/run.sh tests/bench/peer.c tests/helpers/faults.c \
  tests/helpers/listener.c \
  tests/helpers/racing-clock.c tests/fuzz/reader.c tests/fuzz/words.dict
CLEANFILES += $(EXTRA_PROGRAMS)
clean-local:
	rm -rf tests/*.tmp fuzz.tmp bench.tmp
