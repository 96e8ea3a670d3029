mine_judge_SOURCES = \
  src/mine-judge/check/check.c src/mine-judge/check/check.h \
  src/mine-judge/check/explain.c src/mine-judge/check/explain.h \
  src/mine-judge/check/wrong-cell.c src/mine-judge/check/wrong-cell.h \
  src/mine-judge/commands/choice-message.c src/mine-judge/commands/choice-message.h \
  src/mine-judge/commands/commands.h \
  src/mine-judge/commands/generate.c \
  src/mine-judge/commands/grade.c \
  src/mine-judge/commands/mark.c src/mine-judge/commands/mark.h \
  src/mine-judge/commands/protocols.c \
  src/mine-judge/commands/stress.c \
  src/mine-judge/commands/test-folder.c src/mine-judge/commands/test-folder.h \
  src/mine-judge/diagnose/crop.c src/mine-judge/diagnose/crop.h \
  src/mine-judge/diagnose/finding.c src/mine-judge/diagnose/finding.h \
  src/mine-judge/diagnose/hints.c src/mine-judge/diagnose/hints.h \
  src/mine-judge/diagnose/report.c src/mine-judge/diagnose/report.h \
  src/mine-judge/diagnose/shrink.c src/mine-judge/diagnose/shrink.h \
  src/mine-judge/generate/canvas.c src/mine-judge/generate/canvas.h \
  src/mine-judge/generate/generator.c src/mine-judge/generate/generator.h \
  src/mine-judge/generate/random.h \
  src/mine-judge/generate/suite.c src/mine-judge/generate/suite.h \
  src/mine-judge/help.c \
  src/mine-judge/main.c \
  src/mine-judge/options.c src/mine-judge/options.h \
  src/mine-judge/process/child.c src/mine-judge/process/child.h \
  src/mine-judge/process/processes.c src/mine-judge/process/processes.h \
  src/mine-judge/process/signals.c src/mine-judge/process/signals.h \
  src/mine-judge/process/start.c src/mine-judge/process/start.h \
  src/mine-judge/process/workspace.c src/mine-judge/process/workspace.h \
  src/mine-judge/sandbox/sandbox.c src/mine-judge/sandbox/sandbox.h \
  src/mine-judge/sandbox/view.c src/mine-judge/sandbox/view.h \
  src/mine-judge/solution/choose.c src/mine-judge/solution/choose.h \
  src/mine-judge/solution/code.c src/mine-judge/solution/code.h \
  src/mine-judge/solution/errors.c src/mine-judge/solution/errors.h \
  src/mine-judge/solution/executable.c src/mine-judge/solution/executable.h \
  src/mine-judge/solution/failure.c src/mine-judge/solution/failure.h \
  src/mine-judge/solution/file-set.c src/mine-judge/solution/file-set.h \
  src/mine-judge/solution/judge.c src/mine-judge/solution/judge.h \
  src/mine-judge/solution/language.c src/mine-judge/solution/language.h \
  src/mine-judge/solution/languages/c.c \
  src/mine-judge/solution/languages/command.c src/mine-judge/solution/languages/command.h \
  src/mine-judge/solution/languages/headers.c src/mine-judge/solution/languages/headers.h \
  src/mine-judge/solution/languages/java.c \
  src/mine-judge/solution/languages/java-classes.c src/mine-judge/solution/languages/java-classes.h \
  src/mine-judge/solution/languages/object.c src/mine-judge/solution/languages/object.h \
  src/mine-judge/solution/languages/python.c \
  src/mine-judge/solution/languages/symbols.c src/mine-judge/solution/languages/symbols.h \
  src/mine-judge/solution/list.c src/mine-judge/solution/list.h \
  src/mine-judge/solution/nearest.c src/mine-judge/solution/nearest.h \
  src/mine-judge/solution/program.c src/mine-judge/solution/program.h \
  src/mine-judge/solution/rules.h \
  src/mine-judge/solution/run.c src/mine-judge/solution/run.h \
  src/mine-judge/solution/score.c src/mine-judge/solution/score.h \
  src/mine-judge/solution/search.c src/mine-judge/solution/search.h \
  src/mine-judge/solution/solution.c src/mine-judge/solution/solution.h \
  src/mine-judge/solution/starter.c src/mine-judge/solution/starter.h \
  src/mine-judge/solution/toolchain.c src/mine-judge/solution/toolchain.h \
  src/mine-judge/util/batch.c src/mine-judge/util/batch.h \
  src/mine-judge/util/files.c src/mine-judge/util/files.h \
  src/mine-judge/util/memory.c src/mine-judge/util/memory.h \
  src/mine-judge/util/progress.c src/mine-judge/util/progress.h \
  src/mine-judge/util/slice.h \
  src/mine-judge/util/words.c src/mine-judge/util/words.h

# The bytes of each Python script and a final 0, for python.c to include.
languages = src/mine-judge/solution/languages
embedded = python-launch.inc python-prepare.inc
$(languages)/python.$(OBJEXT): $(embedded)
$(embedded): $(languages)/python-launch.py $(languages)/python-prepare.py
	$(AM_V_GEN)od -A n -t u1 -v $(srcdir)/$(languages)/$(@:.inc=.py) >$@.new && \
	  { sed 's/ 0*\([1-9][0-9]*\)/ \1,/g' $@.new && echo 0; } >$@ && rm $@.new

EXTRA_DIST += $(languages)/python-launch.py $(languages)/python-prepare.py
CLEANFILES += $(embedded)
