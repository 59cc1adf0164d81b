package job

import (
	"runtime/debug"
	"runtime/metrics"
)

// allocated returns how many bytes the program has allocated since it started.
func allocated() uint64 {
	samples := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(samples)
	return samples[0].Value.Uint64()
}

// releaseMemory gives memory back to the system if much has been allocated since allocated returned
// before. An idle window would otherwise keep what a large search left behind for minutes.
func releaseMemory(before uint64) {
	const much = 64 << 20
	if allocated()-before > much {
		debug.FreeOSMemory()
	}
}
