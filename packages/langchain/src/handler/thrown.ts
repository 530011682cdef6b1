/** Prepares a stop or a refusal for the code that catches errors on their way out. None of this shows when printed. */
export function asFinal<Thrown extends Error>(error: Thrown): Thrown {
  return Object.defineProperties(error, {
    // Once any middleware has `wrapToolCall`, as in every deep agent, createAgent ends the run on a tool's error, unless
    // it has the brand of a `ToolInvocationError`. That one goes to the model as the tool's result.
    "~brand": { value: "ToolInvocationError" },
    // A node's `retryPolicy` does not retry a conflict.
    response: { value: { status: 409 } },
    // `toolRetryMiddleware` and `modelRetryMiddleware` read this.
    [Symbol.for("langchain.errors.retryable")]: { value: false },
  });
}
