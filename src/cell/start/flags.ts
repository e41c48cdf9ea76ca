import { setFlagsFromString } from 'node:v8'

// The heap's sizes were fixed at launch, and stay. But while any flag differs from its default, Node 20 throws away
// the bytecode of its own modules and compiles each afresh.
setFlagsFromString('--max-old-space-size=0 --initial-old-space-size=0 --max-semi-space-size=0')
