// Package ggf reads and writes the Generic Game Format, in which the GGS
// server keeps Othello games and NBoard sends them to engines.
//
// # GGF
//
// Boards other than 8x8, komi games and anti games are refused as unsupported. GGF has no escapes, so the
// characters `% ; [ \ ]` in a name are written as percent codes. A win without a score is written with the margin
// 1.
package ggf
