// Package service holds the operations and types of the API, free of HTTP and of any one store.
package service

// APIRoot begins the path of every route.
const APIRoot = "/api/v1"

// Refusal is why a request failed.
type Refusal struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

// Visitor is whoever asks.
type Visitor struct {
	// ID stands for the visitor's secret, and is no secret itself.
	ID string
	// Host tells that the server is the visitor's own.
	Host bool
}
