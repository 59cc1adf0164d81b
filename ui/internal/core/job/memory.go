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

// releaseMemory returns unused memory to the system if a job has allocated a lot. before is the result of
// [allocated] when the job began. Without this, an idle window would hold on to a large search's garbage for
// minutes.
func releaseMemory(before uint64) {
	const much = 64 << 20
	if allocated()-before > much {
		debug.FreeOSMemory()
	}
}
