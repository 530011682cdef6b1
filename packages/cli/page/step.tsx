import type { JSX } from "preact";
import type { StepDetail } from "../src/html/report-data.ts";
import { count } from "../src/output/figures.ts";
import { actionName, Finding, markName } from "./labels.tsx";
import { Link } from "./link.tsx";
import { type View, view } from "./view.ts";

export function viewOfStep(number: number, from?: string): View {
  return { ...view.value, step: String(number), from };
}

/** Such as "Step 4: stale" or "Step 10: suspected stop". */
export function stepName({ number, mark, findings }: StepDetail): string {
  const finding = findings?.at(-1);
  return `Step ${number}: ${finding ? actionName(finding).toLowerCase() : markName(mark)}`;
}

/** On a phone, the step may be below the fold. */
function showStep(): void {
  requestAnimationFrame(() => document.querySelector(".step h3")?.scrollIntoView({ block: "nearest" }));
}

export function StepLink({ number, from }: { number: number; from?: string }): JSX.Element {
  return (
    <Link class="link" to={viewOfStep(number, from)} onFollow={showStep}>
      step {number}
    </Link>
  );
}

export function Step({ step, steps }: { step: StepDetail; steps: StepDetail[] }): JSX.Element {
  const { number, mark, why, sameAsStep, findings = [], model, tool, text } = step;
  const origin = steps.find((other) => other.number === Number(view.value.from));
  return (
    <section class="step" aria-label="Step" aria-live="polite">
      <div class="step-heading">
        <h3>
          <i class={mark} />
          {stepName(step)}
        </h3>
        {model && <span class="muted small">{model}</span>}
        {origin && (
          <Link class="link small" to={viewOfStep(origin.number)} onFollow={showStep}>
            Back to step {origin.number}
          </Link>
        )}
      </div>
      {findings.map((finding, index) => (
        <div key={index}>
          {/* The call itself is shown below. */}
          <Finding finding={{ ...finding, subject: "" }} />
          {finding.help && <p class="muted small">Help needed: {finding.help}</p>}
        </div>
      ))}
      {(why || sameAsStep) && (
        <p>
          {why && !findings.some((finding) => finding.why === why) && `Why: ${why}. `}
          {sameAsStep &&
            // A fork's earlier steps are shown with the run that they were copied from.
            (steps.some((other) => other.number === sameAsStep) ? (
              <>
                It repeats <StepLink number={sameAsStep} from={String(origin?.number ?? number)} />.
              </>
            ) : (
              `It repeats step ${sameAsStep}, which is not counted with this run.`
            ))}
        </p>
      )}
      {text?.said && <Text label="The model wrote" text={text.said} />}
      {text?.calls.map((call, index) => (
        <div key={index} class="call">
          <Text label={`Call to ${call.tool}`} text={call.input || "(no arguments)"} />
          <Text
            label={call.isError ? "Error" : "Result"}
            text={call.output === undefined ? "(no result)" : call.output || "(empty)"}
            isError={call.isError}
          />
        </div>
      ))}
      {text?.moreCalls && <p class="muted">And {count(text.moreCalls, "more call")}.</p>}
      {!text && <p class="muted">{tool && `A call to ${tool}. `}Its content is left out.</p>}
    </section>
  );
}

function Text({ label, text, isError }: { label: string; text: string; isError?: boolean | undefined }): JSX.Element {
  return (
    <div>
      <h4>{label}</h4>
      <pre class={isError ? "error" : undefined}>{text}</pre>
    </div>
  );
}
