#!/bin/sh
# JSON: exact records, valid whatever the file is called.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

gives '2 1\n1 1\n2 2\n' '{"case":1,"file":"-","line":1,"rows":2,"columns":2,"mines":1,"touches":[[2,2]],"outcome":"opened","opened":1,"bbbv":3,"openings":0,"islands":1,"board":["..",".1"]}\n' -f json
gives '*\n' '{"case":1,"file":"-","line":1,"rows":1,"columns":1,"mines":1,"touches":[],"outcome":"untouched","opened":0,"bbbv":0,"openings":0,"islands":0,"board":["*"]}\n' -f json -i grid -a

text '..*\n' | run 0 mine-reveal -i grid -f json
mentions out '"touches":[],"outcome":"untouched","opened":0,"bbbv":1,"openings":1,"islands":0,"board":["..."]}'

name=$(text 'a"\\\n\177\303\251\377z')
cp sample "$name" || skip 'the file system is particular about names'
run 0 mine-reveal -f json "$name"
mentions out "$(text '"file":"a\\"\\\\\\u000a\\u007f\303\251\\ufffdz"')"

require jq
jq -c '[.case, .line, .outcome, .opened, .bbbv, .openings, .islands, .board[2]]' out >fields
holds fields '[1,1,"oops",0,19,4,6,null]\n[2,14,"opened",36,19,4,6,"..12111.."]\n'
cases rectangles 3 | mine-reveal -i grid -f json >records
run 0 jq -c . records
same records out
