import { expect, it } from "vitest";
import { guardAfter, step } from "../../test/story.ts";

const input = { order: "A1" };
const secondRefundAfter = (output, isError) =>
  guardAfter([step("refund", input, output, isError)], { tools: { refund: { maxIdentical: 1 } } }).check({
    tool: "refund",
    input,
  });

/** A result means the same as a value, as JSON text, and as text in an MCP envelope. */
function formsOf(output) {
  const text = typeof output === "string" ? output : JSON.stringify(output, null, 1);
  return [output, text, { content: [{ type: "text", text }] }];
}

it.each([
  { refunded: true, error: "none" },
  { error: "None" },
  { status: "succeeded", error: "receipt not sent" },
  { status: 200, errors: ["receipt bounced"] },
  { refundId: "re_1", error: "could not notify the customer" },
  { data: { refund: { amount: 5 } }, errors: [{ message: "no receipt" }] },
  { success: false, message: "The refund was issued, and the receipt was not" },
  { error: { message: "Order A1 was already refunded" } },
  { sent: 3, errors: ["one address bounced"] },
  { refund: { amount: 5 }, receipt: { error: "timeout" } },
  { response: { statusCode: 503 } },
  "Could not send the receipt, but the refund was paid",
  "Could not send the receipt. The money is on its way.",
  "Refund issued.\nError: the receipt bounced",
  "Error: none",
  "450 dollars go back to Ada",
  "收据发送失败：但退款已完成",
])("takes doubt for done, and claims no success: %j", (output) => {
  for (const form of formsOf(output)) expect(secondRefundAfter(form).message).toContain("was already made");
});

it.each([
  { statusCode: 503 },
  { status_code: "429", retryable: true },
  { status: 500, body: "upstream broke" },
  { code: 503, message: "Service Unavailable" },
  { ok: false },
  { id: "re_1", status: "failed", created: 1767225600 },
  { error: "card declined", orderId: "A1", requestId: "req_9", refunded: false },
  { error: { type: "api_error", message: "The refund could not be processed" } },
  { exitCode: 1, stdout: "Build completed" },
  "Error: the refund was not issued",
  "Could not reach the gateway. Please try again.",
  "HTTP/1.1 503 Service Unavailable",
  "To origin\n ! [rejected] main -> main\nerror: failed to push some refs",
  "Process exited with code 128\nOutput:\nremote hung up",
])("lets a call be tried again after %j", (output) => {
  for (const form of formsOf(output)) expect(secondRefundAfter(form).action).toBe("allow");
});

it("believes an error flag, unless its message says that the money moved", () => {
  expect(secondRefundAfter("Could not send the receipt, but the refund was paid", true).message).toContain(
    "was already made",
  );
  for (const message of ["No refund was issued", "The refund was not paid", "Connected, but the gateway hung up"]) {
    expect(secondRefundAfter(message, true).action).toBe("allow");
  }
});

it.each([{ refunded: true }, { exitCode: 0 }, "Refunded $5."])("says that %j succeeded", (output) => {
  for (const form of formsOf(output)) expect(secondRefundAfter(form).message).toContain("already succeeded");
});
