// Package extra hands the families' own sentences to package words. It stands
// between the two so that the public catalog does not depend on words' libraries.
package extra

import "io/fs"

// Texts are laid out as words' own files are. The list of games fills it as the program starts.
var Texts []fs.FS
