#compdef parlor
# Completes parlor's command line in zsh, by asking the program itself.
_parlor() {
	local program=${(Q)words[1]/#\~\//$HOME/}
	local -a answer=("${(@f)$($program completion zsh --line="${words[1,CURRENT-1]} $QIPREFIX$PREFIX" 2>/dev/null)}")
	local -a choices=("${(@)${(@)answer[2,-1]//:/\\:}/$'\t'/:}")
	case $answer[1] in
	files) compset -P '*='; _files ;;
	parts) _describe parlor choices -S '' ;;
	words) _describe parlor choices ;;
	esac
}
# From a folder in $fpath this file is the function, and otherwise it is sourced.
if [[ $funcstack[1] == _parlor ]]; then _parlor "$@"; else compdef _parlor parlor; fi
