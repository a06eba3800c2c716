// Package rif reads the database of the Renju International Federation: XML
// with tables of rules, players and tournaments, and then games that name their ids.
//
// # RIF's database
//
// Its games (`--from rif`) are read as Renju, or as standard Gomoku where their rule says so. A game is dated by
// the first day of its tournament, and its `alt` gives the record's `offered`.
package rif
