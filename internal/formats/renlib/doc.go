// Package renlib reads and writes the libraries of RenLib: one tree of Renju
// moves, node by node and depth first, with comments and labels.
//
// # RenLib
//
// A file is one record, whose game is the first line of its tree. It is read as Renju unless `--game` says
// otherwise. Games that are written together merge into one tree.
//
// A marked move has the glyph 201, which is `HO` in SGF. Other glyphs open the comment, as in `[!?]`. A comment
// that does not fit the charset is left out, with a warning. Parlor writes UTF-8, where RenLib itself expects the
// system's charset.
package renlib
