import { Worker } from 'node:worker_threads';
import type { Background } from '../../core/platform.js';

/** Runs each job in a worker thread. A thread that has finished waits for the next job, with its code still compiled. */
export class Threads implements Background {
  private readonly all = new Set<Worker>();
  private readonly idle: Worker[] = [];

  private isClosed = false;

  constructor(private readonly script: URL) {}

  readonly run = <Result>(name: string, args: readonly unknown[], signal?: AbortSignal): Promise<Result> => {
    if (this.isClosed) return new Promise(() => undefined);
    const worker = this.idle.pop() ?? new Worker(this.script);
    const cancel = (): void => this.stop(worker);
    this.all.add(worker);
    signal?.addEventListener('abort', cancel);
    return new Promise((resolve, reject) => {
      worker.once('error', reject).once('message', (result: Result) => {
        signal?.removeEventListener('abort', cancel);
        this.idle.push(worker.off('error', reject));
        resolve(result);
      });
      worker.postMessage([name, args]);
    });
  };

  close(): void {
    this.isClosed = true;
    for (const worker of this.all) this.stop(worker);
  }

  private stop(worker: Worker): void {
    this.all.delete(worker);
    void worker.removeAllListeners('message').terminate();
  }
}
