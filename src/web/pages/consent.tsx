import { Empty, Heading } from "../parts/layout.js";
import { page } from "../parts/page.js";
import type { Answer, Visit } from "../visitor.js";

export function consentPage(visit: Visit, caseId: number): Answer {
  return page(
    visit,
    { title: "Consent is needed", section: "Queue" },
    <>
      <Heading title={`Teach from case ${caseId}`} back={["Queue", "/queue"]} />
      <Empty title="This conversation is private">
        An entry's sample can be read by anyone, so teaching from it needs its author's consent.
      </Empty>
    </>,
  );
}
