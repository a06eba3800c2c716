module example.com/dropfour

go 1.26.8

require github.com/parlor-games/parlor v0.0.0

// In a copy of this folder, point this at your checkout of Parlor.
replace github.com/parlor-games/parlor => ../..
