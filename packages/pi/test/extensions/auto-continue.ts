/** Answers the end of every run with the same prompt, whatever happened. */
export default function autoContinue(pi) {
  pi.on("agent_end", () => {
    setTimeout(() => pi.sendUserMessage("Continue.", { deliverAs: "followUp" }), 20);
  });
}
