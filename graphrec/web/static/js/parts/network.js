// An inventor's closest co-inventors on a ring, with those who work together side by side.

import { h, svg } from "../dom.js";
import { address, counted, initials } from "../words.js";

const LONGEST_LINE = 15;
const WIDE = { width: 640, height: 440, across: 190, down: 165 };
const NARROW = { width: 360, height: 440, across: 140, down: 170 };

export function network(profile, company) {
  if (!profile.closest.length) return h("p.empty", "They have always invented alone.");
  const ring = seated(profile.closest, profile.ties);
  const key = "Thicker lines mean more joint patents. Dashed circles are inactive people.";
  return h(
    "figure.network",
    picture(".wide", WIDE, profile, ring, company),
    picture(".narrow", NARROW, profile, ring, company),
    h("figcaption.muted", key),
  );
}

/** Each next seat goes to whoever has worked most with the last two. */
function seated(closest, ties) {
  const joint = new Map(
    ties.flatMap(([a, b, n]) => [
      [`${a}\n${b}`, n],
      [`${b}\n${a}`, n],
    ]),
  );
  const bond = (a, b) => (b && joint.get(`${a.person.id}\n${b.person.id}`)) ?? 0;
  const [ring, left] = [closest.slice(0, 1), closest.slice(1)];
  while (left.length) {
    const pull = left.map((one) => 2 * bond(one, ring.at(-1)) + bond(one, ring.at(-2)));
    ring.push(...left.splice(pull.indexOf(Math.max(...pull)), 1));
  }
  return ring;
}

function picture(kind, frame, profile, ring, company) {
  const { width, height, across, down } = frame;
  const seats = new Map(
    ring.map(({ person }, n) => {
      const angle = (2 * Math.PI * n) / ring.length;
      return [person.id, { x: across * Math.sin(angle), y: -down * Math.cos(angle) }];
    }),
  );
  const most = Math.max(
    ...ring.map((one) => one.joint_patents),
    ...profile.ties.map((tie) => tie[2]),
  );
  const thickness = (joint) => 1 + 4 * Math.sqrt((joint - 1) / most);
  const ties = profile.ties.map(([one, other, joint]) => {
    const [a, b] = [seats.get(one), seats.get(other)];
    const d = `M${a.x},${a.y} Q${(a.x + b.x) / 3.2},${(a.y + b.y) / 3.2} ${b.x},${b.y}`;
    return svg("path.among", { d, "stroke-width": thickness(joint) });
  });
  const spokes = ring.map(({ person, joint_patents }) => {
    const { x, y } = seats.get(person.id);
    return svg("path.spoke", { d: `M0,0 L${x},${y}`, "stroke-width": thickness(joint_patents) });
  });
  const people = ring.map((one) => {
    const { id, name, activity } = one.person;
    const { x, y } = seats.get(id);
    const about = `${name}: ${counted(one.joint_patents, "joint patent")}, the last in ${one.last_joint_patent}`;
    return svg(
      activity.inactive ? "a.inactive" : "a",
      { href: address("inventors", { id, company }), "aria-label": about },
      svg(
        "g",
        { transform: `translate(${x},${y})` },
        svg("title", about),
        svg("circle", { r: 17 }),
        svg("text.mark", initials(name)),
        frame === WIDE ? labelBeside(one, x, y) : labelBelow(name, y),
      ),
    );
  });
  const centre = svg(
    "g.centre",
    svg("circle", { r: 24 }),
    svg("text.mark", initials(profile.name)),
  );
  const viewBox = `${-width / 2} ${-height / 2} ${width} ${height}`;
  return svg(
    `svg${kind}`,
    { viewBox, role: "group", "aria-label": "Network" },
    ties,
    spokes,
    centre,
    people,
  );
}

function labelBeside({ person, joint_patents }, x, y) {
  const side = Math.abs(x) < 1 ? 0 : Math.sign(x);
  const top = side ? -2 : y < 0 ? -39 : 33;
  const at = (line) => ({
    x: 24 * side,
    y: top + 15 * line,
    "text-anchor": ["end", "middle", "start"][side + 1],
  });
  return [
    svg("text.name", at(0), shortened(person.name)),
    svg("text.count", at(1), `${joint_patents} joint`),
  ];
}

const labelBelow = (name, y) =>
  svg(
    "text.name",
    { y: y < -1 ? -23 : 32, "text-anchor": "middle" },
    clipped(name.split(" ").at(-1), 11),
  );

function shortened(name) {
  const words = name.split(" ");
  const brief = words.length > 1 ? `${[...name][0]}. ${words.at(-1)}` : name;
  return name.length <= LONGEST_LINE ? name : clipped(brief, LONGEST_LINE + 1);
}

const clipped = (text, length) =>
  text.length <= length ? text : `${[...text].slice(0, length - 1).join("")}…`;
