# The slowest come first, so that "make -j" runs the others beside them.
test_scripts = \
  tests/stress-sources.sh \
  tests/folders.sh \
  tests/folders-c.sh \
  tests/folders-choice.sh \
  tests/folders-headers.sh \
  tests/folders-java.sh \
  tests/folders-names.sh \
  tests/folders-python.sh \
  tests/sandbox.sh \
  tests/verdicts-c.sh \
  tests/verdicts-java.sh \
  tests/verdicts-python.sh \
  tests/verdicts-trouble.sh \
  tests/accepted-forms.sh \
  tests/bootstrap.sh \
  tests/check.sh \
  tests/choosing.sh \
  tests/convert.sh \
  tests/digits-input.sh \
  tests/drawn-blanks.sh \
  tests/drawn-doubts.sh \
  tests/drawn-forms.sh \
  tests/every-small-board.sh \
  tests/examples.sh \
  tests/failed-calls.sh \
  tests/forms-table.sh \
  tests/generate.sh \
  tests/grade.sh \
  tests/grid-input.sh \
  tests/joined-files.sh \
  tests/json.sh \
  tests/kernels-agree.sh \
  tests/large-boards.sh \
  tests/likely-cause.sh \
  tests/many-files.sh \
  tests/memory.sh \
  tests/operands.sh \
  tests/options-agree.sh \
  tests/pipes.sh \
  tests/protocols.sh \
  tests/random-boards.sh \
  tests/refusals.sh \
  tests/reports.sh \
  tests/saved-files.sh \
  tests/slips.sh \
  tests/stress-limits.sh \
  tests/stress-mistakes.sh \
  tests/stress-unruly.sh \
  tests/strict.sh \
  tests/svg.sh \
  tests/test-set.sh \
  tests/translations.sh \
  tests/upgrade.sh \
  tests/usage.sh \
  tests/verbose.sh \
  tests/write-errors.sh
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

EXTRA_DIST += $(test_scripts) tests/init.sh tests/inputs tests/solutions \
  tests/bench/run.sh tests/bench/peer.c tests/helpers/faults.c \
  tests/helpers/listener.c \
  tests/helpers/racing-clock.c tests/fuzz/reader.c tests/fuzz/words.dict
CLEANFILES += $(EXTRA_PROGRAMS)
clean-local:
	rm -rf tests/*.tmp fuzz.tmp bench.tmp
