//go:build !js

package deadline

func yield() {}
