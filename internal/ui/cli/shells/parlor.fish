# Completes parlor's command line in fish, by asking the program itself.
function __parlor_complete
    set -l program (commandline -opc)[1]
    set program (string replace -r '^~/' $HOME/ -- $program)
    set -l answer ($program completion fish --line=(commandline -cp | string collect) 2>/dev/null)
    if test "$answer[1]" = files
        set -l typed (commandline -ct)
        set -l path (string replace -r '^.*=' '' -- $typed)
        printf '%s\n' (string replace -r '[^=]*$' '' -- $typed)(__fish_complete_path $path)
    else
        string join \n -- $answer[2..]
    end
end
complete --command parlor --no-files --arguments '(__parlor_complete)'
