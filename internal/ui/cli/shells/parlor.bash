# Completes parlor's command line in bash, by asking the program itself.
_parlor() {
	local line=${COMP_LINE:0:COMP_POINT} kind word
	# Bash parts words at : and = too, and replaces only the last part, which is $2.
	local typed=${line##* }
	local kept=$((${#typed} - ${#2}))
	COMPREPLY=()
	{
		read -r kind
		while IFS=$'\t' read -r word _; do COMPREPLY+=("${word:kept}"); done
	} < <("${1/#\~\//$HOME/}" completion bash --line="$line" 2>/dev/null)
	case $kind in
	files) compopt -o default ;;
	parts) compopt -o nospace ;;
	esac
}
complete -F _parlor parlor
