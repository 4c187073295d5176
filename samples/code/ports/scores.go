package ports

import "slices"

func Best(scores []int) int {
	if len(scores) == 0 {
		return 0
	}
	return slices.Max(scores)
}
