#!/bin/sh
# Which files of a folder are listed, and the limits on them.

# shellcheck source=tests/mine-judge/init.sh
. "${srcdir:-.}/tests/mine-judge/init.sh"

require cc
use_few_tests
use_c_pieces

edit right.c | put 'Ann Lee/hw 1/src/=mine.c'
for file in report.docx __MACOSX/hw/._mine.c __MACOSX/mine.c .git/a.c .mine.c \
  build/CMakeFiles/id.c venv/bin/activate.py env/lib/site-packages/a.py; do
  echo 'no source but "oops"' | put "Ann Lee/$file"
done
ln -s 'Ann Lee/hw 1/src' link
edit right.c | put deep/a.c
(cd deep && for _ in 1 2 3; do mkdir -p "$(repeat 900 a/)" && cd -P "$(repeat 900 a/)" || exit; done) 2>/dev/null
verdicts 'AC AC AC' 'Ann Lee' link/ deep
programs 'hw 1/src/=mine.c' ./=mine.c a.c
holds err ''

# Nothing but a source is ever run, and no link is followed.
printf '#!/bin/sh\n: >"%s/ran"\n' "$scratch" | put none/a.out
chmod +x none/a.out
ln -s ../deep/a.c none/main.c
mkfifo none/pipe.c
: >none/.a.c
: >none/board.h
mkdir empty
verdicts '?? ??' --reports=said none empty
test ! -e ran || fail 'a program was run'
told 'none: no mark, because there is no source in C, C++, Java or Python; unpack or add one; the folder holds: board.h, .a.c, a.out, main.c@, pipe.c' \
  'empty: no mark, because the folder is empty'
mentions out 'empty	??	-	1	0.00	0	-	-'
holds said/empty.txt 'empty: no mark, because the folder is empty\n'
run 2 mine-judge stress empty
mentions err 'empty: no mark, because the folder is empty'

# A pattern matches a name, or the end of a path; its star matches no slash.
for file in a.c hw/provided/b.c hw/b_v1.c c.c; do edit right.c "$broken" | put my_v1/$file; done
verdicts '??' --exclude=provided/ --exclude='*_v1*' --exclude=my_v1/c.c --exclude='[a].c' my_v1
told 'my_v1: no mark, because no source is left after --exclude; the folder holds: a.c, c.c, hw/b_v1.c, hw/provided'
verdicts '??' --exclude=a.out none
mentions err 'there is no source in C'
verdicts CE --exclude=hw --exclude=a.c my_v1
programs c.c
run 1 mine-judge stress --exclude=hw --exclude=c.c my_v1
mentions err 'Files used: a.c'

# Past the limit, nothing is built.
many () { mkdir "$1" && awk -v text="$2" "BEGIN { while (n++ < 201) { file = \"$1/\" n \".c\"; print text >file; close(file) } }"; }
many words 'char *word = "oops";'
many exercises 'int main (void) { }'
export CC=absent-cc
verdicts '?? ??' words exercises
mentions err 'words: no mark, because there are more than 200 files to try; give the subfolder'
mentions err 'exercises: no mark, because there are more than 200'
edit right.c >exercises/mine.c
verdicts '??' exercises
unset CC
mkdir exercises/hw && mv exercises/mine.c exercises/hw
verdicts AC exercises

# A lone file that lacks a symbol or a header is told of folders, and no other is.
echo "$calls" >symbol.c
echo '#include <board.h>' >header.c
verdicts 'CE CE CE' symbol.c my_v1/a.c header.c
programs symbol.c a.c header.c
alone='a file is judged alone; if this one needs other files, give their folder instead'
told "symbol.c: $alone" "header.c: $alone"

# Hidden reports are pointed out once.
verdicts '?? ??' --reports=said ./empty ./none
test "$(grep -c "such as 'said/._empty.txt' start with a dot" err)" = 1 || fail 'not one message'

if test "$(id -u)" != 0; then
  chmod 0 my_v1/hw
  run 2 mine-judge grade --no-sandbox --tests=few my_v1
  holds err 'mine-judge: my_v1/hw/: Permission denied\n'
  chmod 700 my_v1/hw
fi
