package review

import "github.com/parlor-games/parlor/internal/base/asset/assettest"

func init() { assettest.ReadFrom("../../engines") }
