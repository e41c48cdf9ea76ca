import { readFile } from 'node:fs/promises'
import type { Settings } from '../../contract/settings/index.ts'
import type { Finding } from './finding.ts'

/** What could put a cell's memory on disk behind our back. `read` gives a file's text, or undefined. */
export async function examineMachine(
  read = (path: string): Promise<string | undefined> => readFile(path, 'utf8').catch(() => undefined),
): Promise<Finding[]> {
  const [swaps, swapLimit, corePattern] = await Promise.all(
    ['/proc/swaps', '/sys/fs/cgroup/memory.swap.max', '/proc/sys/kernel/core_pattern'].map(read),
  )
  if (swaps === undefined) {
    return [
      {
        subject: 'machine',
        level: 'note',
        says: 'Swap and core dumps can be checked only on Linux.',
        remedy: 'See that swap is encrypted and crash reports are off.',
      },
    ]
  }
  const swapsToDisk =
    swapLimit?.trim() !== '0' &&
    swaps
      .split('\n')
      .slice(1)
      .some((line) => line && !line.startsWith('/dev/zram'))
  return [
    swapsToDisk
      ? {
          subject: 'swap',
          level: 'risk',
          says: "Swap is on, so a cell's memory can reach the disk.",
          remedy: 'Run `swapoff -a`, encrypt the swap, or set MemorySwapMax=0 on the service.',
        }
      : { subject: 'swap', level: 'ok', says: 'Nothing of ours is swapped to disk.' },
    corePattern?.startsWith('|')
      ? {
          subject: 'core dumps',
          level: 'risk',
          says: "Core dumps go to a program, which is free to ignore a cell's limit of zero.",
          remedy: 'Run `sysctl kernel.core_pattern=core`, or set Storage=none in coredump.conf.',
        }
      : { subject: 'core dumps', level: 'ok', says: 'A cell cannot dump core.' },
  ]
}

export function examineExposure({ host, publicUrl, possession }: Settings): Finding[] {
  const findings: Finding[] = []
  if (!/^(?:localhost|127\.|::1$)/.test(host) && !publicUrl?.startsWith('https:')) {
    findings.push({
      subject: 'network',
      level: 'risk',
      says: 'HOST is not loopback, and names travel to it over plain HTTP.',
      remedy:
        'Put a TLS proxy in front that logs no bodies and buffers none on disk, and set VTF_PUBLIC_URL to its address.',
    })
  }
  if (!possession.rateLimits) {
    findings.push({
      subject: 'rate limits',
      level: 'risk',
      says: 'They are off, with the abuse signals, so any key can search for people at will.',
      remedy: 'Unset VTF_RATE_LIMITS.',
    })
  }
  return findings
}
