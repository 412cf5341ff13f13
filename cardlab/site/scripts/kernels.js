// Python takes seconds to start and much memory, so all the lessons of a tab take turns with one.

const NAME = "python";
const CLOSE_THE_TABLES = "__import__('cardlab.widgets.cells').widgets.cells.close_all()";

export class SharedKernel {
  #services;
  #connection; // which leaves the widgets' messages to that of the notebook

  constructor(services) {
    this.#services = services;
  }

  // `client` is JupyterLite's keeper of kernels, which alone knows at once that one was shut down.
  async start(client) {
    client.changed.connect((_, { type, key }) => {
      if (type === "remove" && key === this.#connection?.id && !client.isRestarting(key)) this.#startAnew();
    });
    await this.#services.kernelspecs.refreshSpecs();
    await this.#startAnew();
  }

  async #startAnew() {
    this.#connection?.dispose();
    this.#connection = undefined;
    this.#connection = await this.#services.kernels.startNew({ name: NAME }, { handleComms: false });
  }

  get ready() {
    return this.#connection.info;
  }

  // Returns its id, or nothing while it has none.
  clearForNextLesson() {
    this.#connection?.requestExecute({ code: CLOSE_THE_TABLES, silent: true, store_history: false });
    return this.#connection?.id;
  }
}

export async function ensureKernel({ sessionContext }) {
  if (!sessionContext.session?.kernel) await sessionContext.changeKernel({ name: NAME });
}
