# Takes the first empty cell, numbering from 0.
while read -r board mark; do before=${board%%.*}; echo ${#before}; done
