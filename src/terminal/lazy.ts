/** Code that is loaded when it is first wanted, by something that cannot wait for it. */
export class Lazy<Module> {
  private module: Module | undefined;

  constructor(private readonly load: () => Promise<Module>) {}

  /** Gives nothing until it is there, and then calls `loaded`. */
  get(loaded: () => void): Module | undefined {
    if (!this.module)
      void this.load().then((module) => {
        this.module = module;
        loaded();
      });
    return this.module;
  }
}
