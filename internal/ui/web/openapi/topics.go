package main

import (
	"slices"
	"strings"

	"github.com/parlor-games/parlor/internal/server/club"
)

// topics group the routes by the first part of their path. A part that is not listed is a topic of its own.
var topics = map[string][]string{
	"The server":            {"site", "words", "share"},
	"Positions and reviews": {"board", "analysis", "tree", "explorer", "review", "transpositions"},
	"Puzzles and lessons":   {"puzzles", "puzzle", "lessons", "goals"},
	"Files and the library": {"read", "convert", "library", "imports", "standings", "repertoire", "export"},
	"Members":               {"me", "members", "sign-in", "sign-up-code", "reset", "bots"},
	"The lobby and ratings": {"inbox", "lobby", "offers", "ratings"},
}

func topicOf(path string) string {
	first := strings.Split(path, "/")[1]
	for topic, parts := range topics {
		if slices.Contains(parts, first) {
			return topic
		}
	}
	return strings.ToUpper(first[:1]) + first[1:]
}

// callers tells who may call a route, where that is not the usual: every visitor who is not suspended.
func callers(access club.Access) string {
	switch access {
	case club.Visitors:
		return ""
	case club.Host:
		return "the host"
	case club.People:
		return "members who are not bots"
	case club.Account:
		return "members who are not bots, even while suspended"
	case club.Members:
		return "members"
	case club.Insiders:
		return "members and the host"
	}
	return "everyone"
}
