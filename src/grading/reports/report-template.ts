// The markup and style of report.html. Every value goes in through {{ }}, which escapes it.

const STYLE = `
:root { --ink: #1c2430; --soft: #586374; --line: #dde2e9; --wash: #f4f6f9; --blue: #2563a8;
  --full: #3d8f6a; --part: #e2ae45; --none: #c4513f; --flag: #fff6e0; }
* { box-sizing: border-box; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
body { margin: 0 auto; padding: 2rem 1.25rem 4rem; max-width: 72rem; color: var(--ink); background: #fff;
  font: 15px/1.45 system-ui, sans-serif; font-variant-numeric: tabular-nums; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 1.8rem; }
h2 { margin: 2.2rem 0 .5rem; font-size: 1.2rem; break-after: avoid; }
h3 { margin: .8rem 0 .25rem; font-size: 1em; break-after: avoid; }
p, ol, ul, dl { margin: .4rem 0; }
a { color: var(--blue); }
code, pre { font: .87em/1.35 ui-monospace, "DejaVu Sans Mono", Consolas, monospace; }
code { padding: .1em .3em; border-radius: 3px; background: #1c243012; }
pre { margin: 0; padding: .6rem .75rem; max-height: 32rem; overflow: auto; border-radius: 4px;
  background: var(--wash); white-space: pre-wrap; }
small, .soft { color: var(--soft); font-size: .9em; font-weight: 400; }
nav { display: flex; flex-wrap: wrap; gap: .2rem 1.2rem; margin-top: .3rem; }
.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr)); gap: .6rem; margin: 1.2rem 0; }
.tiles div { padding: .6rem .9rem; border-radius: 6px; background: var(--wash); color: var(--soft); }
.tiles b { display: block; color: var(--ink); font-size: 1.6rem; line-height: 1.2; }
.tiles .waiting { background: var(--flag); }
.next { padding: .7rem 1rem; border: 1px solid var(--line); border-radius: 6px; }
.next h2 { margin: 0; font-size: 1em; }
.next ol { padding-left: 1.3rem; }
.pair { display: grid; grid-template-columns: minmax(0, 2fr) minmax(0, 3fr); gap: 0 3rem; }
.pair > *, .cause > ul, tr, summary { break-inside: avoid; }
.bands { display: flex; align-items: end; gap: 3px; margin-top: 1rem; text-align: center; font-size: .8em; }
.bands div { flex: 1; white-space: nowrap; min-width: 0; }
.bands i { display: block; height: calc(var(--height) * 8rem + 1px); border-radius: 3px 3px 0 0; background: var(--blue); }
table { width: 100%; border-collapse: collapse; }
th, td { padding: .3rem 0 .3rem .7rem; border-bottom: 1px solid var(--line); text-align: right; white-space: nowrap; }
th { color: var(--soft); font-size: .85em; font-weight: 500; }
tr > :first-child { padding-left: 0; text-align: left; white-space: normal; }
.of { text-align: left; white-space: normal; }
td.bar { width: 28%; }
.bar div { display: flex; height: .7rem; overflow: hidden; border-radius: 3px; }
.bar .full { background: var(--full); } .bar .part { background: var(--part); } .bar .none { background: var(--none); }
.bar .rest { background: var(--line); }
.cause { margin: .6rem 0; border: 1px solid #ecd9a8; border-radius: 6px; }
.cause > ul { margin: 0; padding: .45rem .75rem; border-radius: 5px 5px 0 0; background: var(--flag); list-style: none; }
.cause li + li { margin-top: .25rem; }
.cause .flagged { display: none; }
.cause details:last-child { border: 0; }
details { border-bottom: 1px solid var(--line); }
summary, .head { display: flex; align-items: baseline; gap: .4rem; padding: .3rem .75rem; }
summary { cursor: pointer; list-style: none; }
summary::-webkit-details-marker { display: none; }
summary::before { content: "▸"; flex: none; width: .8rem; color: var(--soft); }
[open] > summary::before { content: "▾"; }
summary:hover, [open] > summary { background: var(--wash); }
.head { position: sticky; top: 0; align-items: end; border-bottom: 2px solid var(--line); background: #fff;
  color: var(--soft); font-size: 1em; }
.who { flex: 1; min-width: 9rem; }
.cell, .total { flex: 0 1 5rem; min-width: 0; text-align: right; }
.head .cell small { display: block; max-height: 2.6em; overflow: hidden; font-size: .8em; line-height: 1.3; }
.total { flex: 0 0 4.2rem; font-weight: 600; }
.cell.full { color: #1f6b49; } .cell.soft { font-size: 1em; } .cell.none, h3 .none { color: #b03a28; }
.tag { padding: .05em .5em; border-radius: 1em; background: #e6eaf0; font-size: .8em; white-space: nowrap; }
.tag.flagged { background: #fbe3a4; } .tag.same-source { background: #e8dcf7; } .tag.checked { background: #d5eddf; }
.inside { padding: 0 .75rem 1rem 1.95rem; scroll-margin-top: 6rem; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: .15rem 1rem; }
dt { color: var(--soft); } dd { margin: 0; white-space: pre-wrap; }
.alike a:not(:last-child)::after { content: ";"; }
.choices { display: flex; flex-wrap: wrap; gap: .2rem 1rem; }
#students:has(#only-flagged:checked) details:not(:has(.flagged)),
#students:has(#only-late:checked) details:not(:has(.late)),
#students:has(#only-adjusted:checked) details:not(:has(.adjusted)),
#students:has(#only-missing:checked) details:not(:has(.no-hand-in)) { display: none; }
#students:has(#open-all:checked) details::details-content { content-visibility: visible; }
@media screen and (max-width: 52rem) { .pair { display: block; } .cell { display: none; } .inside { padding-left: .75rem; } }
@media screen and (max-width: 30rem) {
  .bar, .of { display: none; }
  .inside { padding: 0 0 1rem; }
  pre { padding: .4rem; font-size: 11px; }
  h2 small { display: block; font-size: .8em; }
}
@media print {
  body { padding: 0; font-size: 9pt; }
  nav, .choices, summary::before { display: none; }
  .head { position: static; }
  .cell { flex-basis: 3.6rem; }
  pre { max-height: none; }
  a { color: inherit; text-decoration: none; }
}`;

const WHO = `<span class="who">{{name}} <small>{{id}}</small>{{#tags}} <span class="tag {{kind}}">{{tag}}</span>{{/tags}}</span>`;

const TRANSCRIPTS = `{{#results}}<h3>{{test}} <small>{{points}} of {{maxPoints}}, <span class="{{level}}">{{status}}</span>\
{{#isOverridden}}, points from the sheet{{/isOverridden}}</small></h3>{{#feedback}}<pre>
{{feedback}}</pre>{{/feedback}}{{/results}}`;

const NEXT_STEPS = `<section class="next"><h2>What to do next</h2><ol>
{{#waiting}}<li>{{waits}} outside the gradebook and the feedback zip. <a href="#look">Read why</a>.</li>{{/waiting}}
<li>{{#waiting}}Open{{/waiting}}{{^waiting}}No mark waits. To change one, open{{/waiting}} the sheet, <code>adjust.csv</code>.
Points under a test replace ours, {{#waiting}}an x under <code>checked</code> clears a flag, {{/waiting}}and there are
columns for <code>bonus</code>, <code>late</code> and <code>comment</code>. Save it, and run the same command again.</li>
<li>{{#marksToMoodle}}In Moodle, give <code>gradebook.csv</code> to “Upload grading worksheet”.{{/marksToMoodle}}
{{#marksToCanvas}}In Canvas, import <code>gradebook.csv</code> into the gradebook.{{/marksToCanvas}}
{{^marksToMoodle}}{{^marksToCanvas}}The marks are in <code>marks.csv</code>. To import them, run again with Canvas's
gradebook or Moodle's grading worksheet as <code>--roster</code>.{{/marksToCanvas}}{{/marksToMoodle}}</li>
<li>{{#zipToMoodle}}Give <code>feedback.zip</code> to Moodle's “Upload multiple feedback files in a zip”.{{/zipToMoodle}}
{{#zipToCanvas}}Give <code>feedback.zip</code> to Canvas's “Re-Upload Submissions”.{{/zipToCanvas}}
{{^zipToMoodle}}{{^zipToCanvas}}Hand out the texts in <code>feedback.zip</code>.{{/zipToCanvas}}{{/zipToMoodle}}</li>
</ol></section>`;

const SPREAD = `{{#spread}}<div class="pair">
<section id="spread"><h2>The spread <small>of the {{handedIn}} who handed in</small></h2>
<p>{{#figures}}<span class="soft">{{label}}</span>&nbsp;<b>{{figure}}</b>&ensp; {{/figures}}</p>
<div class="bands">{{#bands}}<div title="{{count}} with {{from}} to {{to}}%">{{#count}}{{count}}{{/count}}\
<i style="--height: {{height}}"></i><span class="soft">{{from}}%</span></div>{{/bands}}</div>
{{#isPartial}}<p class="soft">What you have still to mark counts as 0 here.</p>{{/isPartial}}</section>
<section><h2>The tests <small>most failed first</small></h2>
<table><tr><th>Test<th>Mean<th>Nothing<th>A part<th>All<th class="bar">
{{#tests}}<tr><td>{{test}}{{#unmarked}} <small>{{unmarked}}&nbsp;to&nbsp;mark</small>{{/unmarked}}\
<td>{{average}} <small>of {{points}}</small><td>{{none}}<td>{{part}}<td>{{full}}<td class="bar"><div>\
<i class="none" style="flex: {{none}}"></i><i class="part" style="flex: {{part}}"></i><i class="full" style="flex: {{full}}"></i>\
<i class="rest" style="flex: {{unmarked}}"></i></div>
{{/tests}}</table></section></div>{{/spread}}
{{#rules}}<section id="rules"><h2>The rules that most failed</h2>
<table><tr><th>Rule<th class="of">Test<th>Failed<th>Unread<th>Passed<th class="bar">
{{#worst}}<tr><td>{{rule}}<td class="of soft">{{test}}<td>{{failed}}<td>{{unread}}<td>{{passed}}<td class="bar"><div>\
<i class="none" style="flex: {{failed}}"></i><i class="rest" style="flex: {{unread}}"></i><i class="full" style="flex: {{passed}}"></i></div>
{{/worst}}</table>{{#more}}<p class="soft">The list leaves out {{more}} more, which were failed no more often.</p>{{/more}}</section>{{/rules}}`;

const LOOK = `{{#look}}<section id="look"><h2>To look at <small>open a student for the transcripts</small></h2>
{{#common}}<div class="cause"><ul><li>{{reason}} <small>({{count}}, who are flagged in <a href="#students">the list</a>)</small></li></ul></div>{{/common}}
{{#groups}}<div class="cause"><ul>{{#causes}}<li>{{.}}</li>{{/causes}}</ul>
{{#students}}<details><summary>{{> who}}<span class="total">{{total}}</span></summary><div class="inside">{{> transcripts}}
<p><a href="#{{anchor}}">All their marks</a></p></div></details>
{{/students}}</div>{{/groups}}</section>{{/look}}
{{#sameSource.length}}<section id="same"><h2>The same source</h2>
<p class="soft">On each line, the students' files are the same but for white space. That changes no mark.
The files are in <code>hand-ins</code>.</p>
<ul class="alike">{{#sameSource}}<li>{{#alike}}<a href="#{{anchor}}">{{name}}</a> {{/alike}}</li>{{/sameSource}}</ul>
</section>{{/sameSource.length}}`;

const STUDENTS = `<section id="students"><h2>Every student <small>open one for the feedback</small></h2>
<p class="choices"><label><input type="radio" name="only" checked> All</label>
<label><input type="radio" name="only" id="only-flagged"> Flagged</label>
<label><input type="radio" name="only" id="only-late"> Late</label>
<label><input type="radio" name="only" id="only-adjusted"> Adjusted</label>
<label><input type="radio" name="only" id="only-missing"> No hand-in</label>
<label><input type="checkbox" id="open-all"> Open all, to read or print</label></p>
<div class="head"><span class="who">Student</span>{{#hasColumns}}{{#columns}}<span class="cell" title="{{test}}">\
<small>{{test}}</small>{{points}}</span>{{/columns}}{{/hasColumns}}<span class="total"><small>Total</small><br>{{outOf}}</span></div>
{{#everyone}}<details><summary>{{> who}}{{#hasColumns}}{{#results}}<span class="cell {{level}}">{{cell}}</span>{{/results}}{{/hasColumns}}\
<span class="total">{{total}}</span></summary><div class="inside" id="{{anchor}}"><dl>{{#reasons}}<dt>Flagged<dd>{{.}}{{/reasons}}\
{{#adjustments}}<dt>{{label}}<dd>{{text}}{{/adjustments}}</dl>{{> transcripts}}</div></details>
{{/everyone}}</section>`;

export const PARTIALS: Readonly<Record<string, string>> = { who: WHO, transcripts: TRANSCRIPTS };

export const PAGE = `<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{{title}}: marks</title>
<style>${STYLE}</style></head><body>
<h1>{{title}} <small>out of {{outOf}}</small></h1>
<nav>{{#spread}}<a href="#spread">The spread and the tests</a>{{/spread}}{{#look}}<a href="#look">To look at</a>{{/look}}
{{#sameSource.length}}<a href="#same">The same source</a>{{/sameSource.length}}<a href="#students">Every student</a></nav>
<div class="tiles"><div><b>{{studentCount}}</b>in the class</div><div><b>{{ready}}</b>ready to return</div>
<div{{#waiting}} class="waiting"{{/waiting}}><b>{{waiting}}</b>to look at</div><div><b>{{missing}}</b>with no hand-in</div>
{{#leftOut}}<div><b>{{leftOut}}</b>to enter by hand</div>{{/leftOut}}</div>
${NEXT_STEPS}
${SPREAD}
${LOOK}
${STUDENTS}
<p class="soft">This page has every student's marks and the details of hidden tests, so it is not for students.</p>
</body></html>
`;
