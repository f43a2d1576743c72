// The banner: who failed, on which maps, what they answered and what was right.

const VERDICTS = { wrong: "is wrong", failed: "failed", limit: "ran out of time" };

const answerOf = ({ cost }) => (cost === null ? "-1" : price(cost));

// Only a solver proves an answer, and only a solver counts states.
const proofOf = (map) => map.results.find((result) => isProven(result) && result.expanded !== null);

// Such as "It printed 14. The answer is 12.", and then the note.
function storyOf(map, result) {
  const verb = result.solver.description === undefined ? "printed" : "answered";
  const proof = proofOf(map);
  const facts = [
    result.status === "wrong" && result.millis !== null && `It ${verb} ${answerOf(result)}.`,
    proof && `The answer is ${answerOf(proof)}.`,
  ];
  // For a program, the note's first sentence may only repeat these facts. A hint follows it.
  const isRepeated = verb === "printed" && facts.every(Boolean);
  const rest = isRepeated ? result.note.replace(/^it says that .*?(\. |$)/, "") : result.note;
  const note = rest.replace(/^it /, "It ").replace(/[^.?]$/, "$&.");
  return [...facts, note].filter(Boolean).join(" ");
}

function failuresOf(solver, i) {
  const failed = validMaps.filter((map) => map.results[i].isFailure);
  if (!failed.length) {
    return [];
  }
  const tally = [...Map.groupBy(failed, (map) => map.results[i].status)]
    .map(([status, some]) => `${VERDICTS[status]} on ${count(some.length)}`)
    .join(" and ");
  const list = html("ul");
  const details = html(
    "details",
    {},
    html("summary", {}, html("b", {}, `${solver.name} ${tally} of ${counted(validMaps.length, "map")}`), namesOf(failed)),
    list,
  );
  // A class can fail thousands of times, so a list is filled when it is opened.
  details.ontoggle = () =>
    list.replaceChildren(...failed.map((map) => html("li", {}, mapLink(map), " ", storyOf(map, map.results[i]))));
  return [details];
}

function namesOf(failed) {
  const names = failed.slice(0, 3).map((map) => map.name);
  return `: ${names.join(", ")}${failed.length > names.length ? ", …" : ""}`;
}

function showFailures() {
  byId("failures").append(...setup.solvers.flatMap(failuresOf));
}

function showFailuresOn(map) {
  const line = (result) =>
    html("li", {}, html("b", {}, `${result.solver.name} ${VERDICTS[result.status]} here. `), storyOf(map, result));
  byId("failures-here").replaceChildren(...map.results.filter((result) => result.isFailure).map(line));
}
