export const id = 1915;
export const ids = [1915];
export const modules = {

/***/ 3149:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ account)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);
/* harmony import */ var _changes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9059);
/* harmony import */ var _log_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9018);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2281);
/* harmony import */ var _validation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7715);





const FAILURE_LINES = 20;
/** What a run kept, refused, dropped and validated, as plain text. The last line is the result. */
function account(report) {
    const { changes, dropped, validation, baseValidation, status, reason } = report;
    return [
        ...section('Kept', changes.flatMap(keptLines)),
        ...section('Generated', report.generated.flatMap(keptLines)),
        ...section('Dropped', dropped.flatMap(droppedLines)),
        ...(validation ? validationLines(validation) : []),
        ...(baseValidation?.status === 'failed' ? ['Validation had failed on the unchanged code.'] : []),
        ...[(0,_validation_js__WEBPACK_IMPORTED_MODULE_4__/* .flakyLine */ .E1)(report.rounds, String)].filter(Boolean),
        ...factLines(report),
        `${status}: ${reason}`,
    ].join('\n');
}
function section(title, lines) {
    return lines.length > 0 ? [title, ...lines] : [];
}
function keptLines(change) {
    const size = `${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(change.paths.join(', '), 80)}, +${change.added} -${change.removed}`;
    return [
        `${headline(change)} (${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(size)})`,
        // The writer's own words hold its caveats.
        ...(change.why && change.origin !== 'regenerate' ? [detail(change.why, 2000)] : []),
        ...(change.origin === 'old-failure'
            ? [detail('apart from the goal: it repairs a failure of the unchanged code')]
            : []),
        ...(change.unread ? [detail(`not read: ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .someOf */ .yU)(change.unread)}`)] : []),
        ...(change.proof ? [detail((0,_validation_js__WEBPACK_IMPORTED_MODULE_4__/* .proofInWords */ .B3)([change]))] : []),
        ...refusedHunks(change),
        ...change.repairs.map(repair => detail(`repaired: ${repair}`)),
    ];
}
function droppedLines(change) {
    return [headline(change), ...refusedHunks(change, change.reason), detail(`${change.stage}: ${(0,_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .whyDropped */ .Px)(change)}`)];
}
function headline({ score, summary }) {
    return `${(score === null ? '-' : `${score}/10`).padStart(8)}  ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(summary), 120)}`;
}
/** A verdict that `said` quotes already is not given twice. */
function refusedHunks({ verdicts }, said = '') {
    return verdicts
        .filter(({ decision, reason }) => decision !== 'apply' && !(reason && said.includes(reason)))
        .map(({ decision, path, line, reason }) => detail(`hunk ${decision === 'rework' ? 'sent back' : 'refused'} at ${path}:${line}: ${reason}`));
}
function detail(text, length = 400) {
    return `${' '.repeat(10)}${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(text), length)}`;
}
function validationLines({ status, commands, altered }) {
    if (status === 'not-validated')
        return [`Not validated: ${commands.length > 0 ? 'no test ran' : 'there is no validate command'}.`];
    return [
        status === 'altered' ? `Validation edited ${altered.join(', ')}, so it tested other code` : `Validation ${status}`,
        ...commands.flatMap(result => [
            `  ${(0,_log_text_js__WEBPACK_IMPORTED_MODULE_2__/* .describeCommand */ .vL)(result)}`,
            ...(result.exitCode === 0 ? [] : (0,_log_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quoteOutput */ .I6)(result.output, FAILURE_LINES)),
        ]),
    ];
}
function factLines({ usage, pullRequestUrl, pullRequestOperation, ...report }) {
    const operation = pullRequestOperation === 'none' ? '' : ` (${pullRequestOperation})`;
    const facts = {
        Spent: usage?.total.calls && (0,_usage_js__WEBPACK_IMPORTED_MODULE_3__/* .spendLine */ .x)(usage.total),
        Patch: report.patchPath,
        'Best attempt (not approved)': report.attemptPath,
        Report: report.reportPath,
        Transcript: usage?.total.calls && report.transcriptPath,
        Proposal: report.proposalPath,
        'Pull request': pullRequestUrl && `${pullRequestUrl}${operation}`,
    };
    return Object.entries(facts).flatMap(([name, value]) => (value ? [`${name}: ${value}`] : []));
}


/***/ }),

/***/ 9059:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $n: () => (/* binding */ shortcutsBlock),
/* harmony export */   JD: () => (/* binding */ attemptBlock),
/* harmony export */   Px: () => (/* binding */ whyDropped),
/* harmony export */   VH: () => (/* binding */ scoreLine),
/* harmony export */   iL: () => (/* binding */ droppedBlock),
/* harmony export */   xp: () => (/* binding */ changeBlocks)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4031);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4285);



const SNIPPET_LINES = 40;
const LINE_LENGTH = 200;
const LISTED = 20;
const DECISIONS = {
    apply: 'apply',
    ignore: '**ignore** (left out)',
    rework: '**rework** (sent back)',
};
const STAGES = {
    apply: 'Did not apply',
    policy: 'Not allowed',
    'refused-before': 'Refused before',
    review: 'Refused in review',
    score: 'Scored too low',
    size: 'Over the size limit',
    coupling: 'Tied to a dropped change',
    validation: 'Failed validation',
    proof: 'Its tests prove nothing',
};
const ORIGINS = {
    prepare: 'Started by `prepare`',
    regenerate: 'Written by `regenerate`',
    'old-failure': 'Apart from the goal: validation already failed on the base',
};
function inOrder(changes) {
    const place = ({ origin }) => ['prepare', undefined, 'old-failure', 'regenerate'].indexOf(origin);
    return changes.toSorted((a, b) => place(a) - place(b) || (b.score ?? 0) - (a.score ?? 0));
}
function headingOf({ origin, category }) {
    const name = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(category).toLowerCase(), 40) || 'other';
    return `### ${origin ? ORIGINS[origin] : (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(name.charAt(0).toUpperCase() + name.slice(1))}`;
}
/** The changes by origin and category, with the best change's category first. Each is one line that expands. */
function changeBlocks(changes) {
    return [...(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(inOrder(changes), headingOf)].flatMap(([heading, members]) => {
        // The heading is part of its first change, so that shortening never leaves it alone.
        return members.map((change, index) => changeForms(change).map(form => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sections */ .V0)(index === 0 && heading, form)));
    });
}
/** The edits that could weaken validation. They are shown unfolded, so that a reviewer cannot miss them. */
function shortcutsBlock(changes) {
    const found = changes
        .flatMap(change => change.findings)
        .map(({ kind, path, detail }) => `${kind.replace('-', ' ')} in ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .location */ .C5)(path)}: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .brief */ .dh)(detail, LINE_LENGTH)}`);
    if (found.length === 0)
        return '';
    const lead = `⚠️ **Check ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(found.length, 'edit')} that could weaken validation**`;
    const lines = [...(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(found, String)].map(([line, { length }]) => length > 1 ? `${line} (${length} times)` : line);
    const all = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sections */ .V0)(lead, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(lines, LISTED));
    return [all, all, all, lead];
}
/** With the judge's reason, where a low score was the cause. */
function whyDropped({ stage, reason, scoreReason }) {
    return stage === 'score' && scoreReason && !reason.includes(scoreReason) ? `${reason} ${scoreReason}` : reason;
}
/** No diff is shown: a change may have been dropped for holding a credential. */
function droppedBlock(dropped, { open = false } = {}) {
    if (dropped.length === 0)
        return '';
    const title = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(dropped.length, 'dropped change');
    const list = (length, most) => {
        const lines = dropped.map(change => {
            const { stage, score, summary } = change;
            const scored = score === null ? '' : ` (${score}/10)`;
            return `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .brief */ .dh)(summary, LINE_LENGTH)}<br>**${STAGES[stage]}${scored}.** ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .brief */ .dh)(whyDropped(change), length)}`;
        });
        return open ? (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sections */ .V0)(`### ${title}`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(lines, most)) : (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .details */ .zH)(title, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(lines, most));
    };
    return [list(1000, 100), list(LINE_LENGTH, 50), list(100, 10), `${title}.`];
}
/** What a run that shipped nothing had reached. */
function attemptBlock({ attempt, attemptPath }) {
    if (!attemptPath)
        return '';
    const title = '⚠️ The best attempt, which is <b>not approved</b>';
    const where = 'The whole patch is in the `attempt-path` output.';
    return [...[2000, SNIPPET_LINES].map(lines => (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .details */ .zH)(title, (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sections */ .V0)(snippet(attempt ?? '', lines), where))), ''];
}
function changeForms(change) {
    const score = change.score === null ? '' : `<b>${change.score}/10</b> `;
    const { unread = [], paths } = change;
    const size = [
        unread.length < paths.length && `<code>+${change.added} −${change.removed}</code>`,
        unread.length > 0 && `(not read: ${files(unread)})`,
    ];
    const line = [score + (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .brief */ .dh)(change.summary, LINE_LENGTH), ...size].filter(Boolean).join(' ');
    const why = (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .paragraph */ .FY)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(change.why, 2000));
    const scoreReason = change.scoreReason !== null && `**Score.** ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .brief */ .dh)(change.scoreReason, 1000)}`;
    const receipt = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sections */ .V0)(why, scoreReason, written(change), review(change), repairs(change), placements(change));
    return [
        (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .details */ .zH)(line, (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sections */ .V0)(receipt, snippet(change.diff))),
        (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .details */ .zH)(line, receipt),
        (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .details */ .zH)(line, (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sections */ .V0)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .brief */ .dh)(change.why, LINE_LENGTH), `Edits ${files(change.paths)}.`)),
        `- ${line}`,
    ];
}
function written({ origin, paths, unread = [] }) {
    if (origin !== 'prepare' && origin !== 'regenerate')
        return '';
    const lines = paths.map(path => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .location */ .C5)(path) + (unread.includes(path) ? ': a lock file or a binary, not read' : ''));
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sections */ .V0)('**Files**', (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(lines, 100));
}
function review({ verdicts, reworks }) {
    // A hunk is reviewed again whenever its change is edited. Every objection is shown, but only the last approval.
    const latest = new Map(verdicts.map(verdict => [`${verdict.path}:${verdict.line}`, verdict]));
    const objections = verdicts.filter(({ decision }) => decision !== 'apply');
    const ordered = [...objections, ...[...latest.values()].filter(({ decision }) => decision === 'apply')];
    if (ordered.length === 0)
        return '';
    const lines = ordered.map(({ path, line, decision, reason }) => `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .location */ .C5)(`${path}:${line}`)} ${DECISIONS[decision]}: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .brief */ .dh)(reason, 400)}`);
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sections */ .V0)(reworks === 0 ? '**Review**' : `**Review**, over ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(reworks, 'rework')}`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(lines, LISTED));
}
function repairs(change) {
    if (change.repairs.length === 0)
        return '';
    const lines = change.repairs.map(repair => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .brief */ .dh)(repair, LINE_LENGTH));
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sections */ .V0)('**Repairs after a failed validation**', (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(lines, LISTED));
}
function placements(change) {
    const lines = change.placements
        .filter(({ step }) => step !== 'exact')
        .map(({ path, line, step }) => `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .location */ .C5)(`${path}:${line}`)} ${step.replace('-', ' ')}`);
    return lines.length === 0 ? '' : (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sections */ .V0)('**Hunks that did not match exactly**', (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(lines, LISTED));
}
function snippet(diff, most = SNIPPET_LINES) {
    const lines = diff.split('\n').filter(line => line !== '' && !/^(diff --git|index) /.test(line));
    if (lines.length === 0)
        return '';
    const shown = lines.slice(0, most).map(line => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(line, LINE_LENGTH));
    const rest = lines.length - shown.length;
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sections */ .V0)((0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .fenced */ .OF)(shown.join('\n'), 'diff'), rest > 0 && `_And ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(rest, 'more line')}._`);
}
function files(paths) {
    return paths.length > 3 ? (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(paths.length, 'file') : paths.map(_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .location */ .C5).join(', ');
}
function scoreLine(score, threshold, changes) {
    if (score === null)
        return '⚠️ **Not scored**: `self-reflect` is off';
    const notes = [changes > 1 && `the lowest of ${changes} changes`, threshold !== null && `threshold ${threshold}`];
    const note = notes.filter(Boolean).join(', ');
    return `**Score ${score}/10**${note && ` (${note})`}`;
}


/***/ }),

/***/ 4285:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C5: () => (/* binding */ location),
/* harmony export */   Uj: () => (/* binding */ fit),
/* harmony export */   dh: () => (/* binding */ brief),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   nf: () => (/* binding */ link)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4031);


/** Untrusted text as one safe line. It is cut before it is escaped, so no entity or tag is cut in two. */
function brief(text, length) {
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(text.trim(), length));
}
function bullets(lines, most) {
    const rest = lines.length > most ? [`and ${lines.length - most} more`] : [];
    return [...lines.slice(0, most), ...rest].map(line => `- ${line}`).join('\n');
}
/** A link to an address that GitHub or the runner gave us. The label is already safe. */
function link(label, url) {
    if (!/^https?:\/\//.test(url))
        return label;
    return `[${label}](${url.replace(/[\s()<>]/g, character => `%${character.charCodeAt(0).toString(16).padStart(2, '0')}`)})`;
}
const SEPARATOR = '\n\n';
const NOTICE = '_Shortened to fit. The JSON report has everything._';
/**
 * Joins blocks into at most `limit` bytes. Later blocks give way first: each takes a shorter form, and then they are
 * left out. No block is ever cut, so a fence or a `<details>` always closes. The first block always stays.
 */
function fit(blocks, limit) {
    const forms = blocks.map(block => (typeof block === 'string' ? [block] : block));
    const chosen = forms.map(([fullest = '']) => fullest);
    let size = chosen.reduce((sum, text) => sum + sizeOf(text), -SEPARATOR.length);
    if (size <= limit)
        return join(chosen);
    size += sizeOf(NOTICE);
    const choose = (index, text) => {
        if (text === undefined || size <= limit)
            return;
        size += sizeOf(text) - sizeOf(chosen[index] ?? '');
        chosen[index] = text;
    };
    const levels = forms.reduce((most, { length }) => Math.max(most, length), 0);
    for (let level = 1; level < levels; level++) {
        for (let index = forms.length - 1; index >= 0; index--)
            choose(index, forms[index]?.[level]);
    }
    for (let index = forms.length - 1; index > 0; index--)
        choose(index, '');
    return join(size <= limit ? [...chosen, NOTICE] : chosen);
}
function sizeOf(text) {
    return text === '' ? 0 : Buffer.byteLength(text) + SEPARATOR.length;
}
function join(texts) {
    return texts.filter(text => text !== '').join(SEPARATOR);
}
function location(path) {
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(path, 200));
}


/***/ }),

/***/ 7715:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $c: () => (/* binding */ unshippedLine),
/* harmony export */   B3: () => (/* binding */ proofInWords),
/* harmony export */   E1: () => (/* binding */ flakyLine),
/* harmony export */   K7: () => (/* binding */ baseLine),
/* harmony export */   MB: () => (/* binding */ validationLine),
/* harmony export */   Po: () => (/* binding */ validationBlock),
/* harmony export */   gw: () => (/* binding */ proofBlock),
/* harmony export */   mZ: () => (/* binding */ validationInWords),
/* harmony export */   tu: () => (/* binding */ backlogBlock)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3333);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4031);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4285);




const OUTPUT_LINES = 30;
const OUTPUT_LENGTH = 3000;
function validationLine(validation) {
    switch (validation.status) {
        case 'passed':
            return validation.stale
                ? `⚠️ **Validation passed, but with the packages that were installed for the base**: ${commands(validation.commands)}. No command installed them again after ${few(validation.stale)} changed.`
                : `✅ **Validation passed**: ${commands(validation.commands)}`;
        case 'failed':
            return `❌ **Validation failed**: ${commands((0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .failedCommands */ .EO)(validation))}`;
        case 'altered':
            return `⚠️ **Not validated**: the commands edited ${few(validation.altered)}, so they tested other code`;
        case 'not-validated':
            return validation.commands.length > 0
                ? `⚠️ **Not validated**: no test ran in ${commands(validation.commands)}`
                : '⚠️ **Not validated**: no `validate` command ran';
    }
}
/** How a validation that lets the changes ship ended, as plain words within a sentence. */
function validationInWords({ status, commands, stale }) {
    if (status !== 'passed')
        return commands.length > 0 ? 'not validated, as no test ran' : 'not validated';
    return stale
        ? `validation passed with the packages that were installed for the base, though ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .someOf */ .yU)(stale)} changed`
        : 'validation passed';
}
/** Likewise for what the tests of these changes showed, if any were tried. */
function proofInWords(changes) {
    const proofs = changes.flatMap(({ proof }) => proof ?? []);
    if (proofs.some(({ status }) => status === 'unproven'))
        return 'unproven: its tests pass without it too';
    const lacks = proofs.find(proof => proof.lacks)?.lacks;
    if (lacks)
        return `its tests fail without it, but perhaps only because ${lacks} is then missing`;
    return proofs.length > 0 ? 'proven: its tests fail without it' : undefined;
}
function unshippedLine(validation) {
    if (!validation?.unshipped?.length)
        return '';
    return `⚠️ **Validation saw files that do not ship** (untracked, uncommitted or edited meanwhile), so its result may not hold without them: ${few(validation.unshipped, 10)}.`;
}
/** Tells an old failure from one that the changes caused. */
function baseLine(base) {
    if (base?.status !== 'failed')
        return '';
    return `Already failing on the base, before any change: ${commands((0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .failedCommands */ .EO)(base))}.`;
}
/** What each change's tests did without it. Unproven changes come first, so that they are the last to be cut. */
function proofBlock(changes) {
    const tried = ['unproven', 'proven'].flatMap(status => changes.flatMap(({ summary, proof }) => (proof?.status === status ? [{ summary, ...proof }] : [])));
    const form = (most, quoted) => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .sections */ .V0)(...tried.slice(0, most).map(({ summary, tests, failure, lacks }, index) => {
        const which = `${changes.length > 1 ? `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .brief */ .dh)(summary, 100)}, in ` : ''}${few(tests)}`;
        if (!failure)
            return `⚠️ **Unproven**: the tests pass with or without the change (${which}).`;
        const claim = lacks
            ? `ℹ️ **The tests need ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(lacks)}, which the change adds**`
            : '✅ **The tests fail without the change**';
        const limit = lacks
            ? ' without it. That shows that the name is missing there, and not that they check its behaviour'
            : '';
        const line = `${claim} (${which}): ${commands([failure])} ${(0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .endingOf */ .z6)(failure)}${limit}.`;
        return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .sections */ .V0)(line, index < quoted && tail(failure));
    }));
    return [form(20, 3), form(20, 1), form(3, 0)];
}
/** What `prepare` reported before the changes and with them, rule by rule. */
function backlogBlock(backlog) {
    if (!backlog)
        return '';
    const lead = `\`prepare\` reported ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(backlog.found, 'finding')} before this run, and reports ${backlog.left} after it.`;
    const rules = (backlog.rules ?? []).toSorted((a, b) => b.found - b.left - (a.found - a.left));
    const lines = rules.map(({ rule, found, left }) => `${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(rule, 80))}: ${found} found, ${left} left`);
    return [(0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .sections */ .V0)(lead, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .bullets */ .e5)(lines, 40)), (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .sections */ .V0)(lead, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .bullets */ .e5)(lines, 10)), lead];
}
/** How often a flaky test failed. With `quote` as the identity, it is plain text. */
function flakyLine(rounds, quote = _escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY) {
    const measured = rounds.flatMap(({ flaky }) => flaky ?? []);
    const [{ command, before, after } = {}] = [...measured.filter(each => each.before?.failed), ...measured];
    if (command === undefined)
        return '';
    if (!before || !after)
        return 'The flaky failure was never reproduced, as the test was not repeated, so the fix is not confirmed.';
    const counts = `${quote((0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(command), 200))} failed ${before.failed} of ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(before.runs, 'run')} before the change, and ${after.failed} of ${after.runs} after it.`;
    if (after.failed > 0)
        return `The test still fails: ${counts}`;
    return before.failed > 0 ? counts : `The flaky failure was never reproduced, so the fix is not confirmed: ${counts}`;
}
/** Every run, with the end of each failure's output. */
function validationBlock({ last, failed: earlier, base }) {
    const runs = [
        [last?.status === 'failed' ? 'Last attempt' : 'With these changes', last],
        ...earlier.slice(-5).map((run) => ['An earlier attempt', run]),
        ['The base, unchanged', base],
    ];
    const ran = runs.flatMap(([title, run]) => (run?.commands.length ? [{ title, run }] : []));
    if (ran.length === 0)
        return '';
    const summary = `Validation runs${earlier.length > 0 ? `, after ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(earlier.length, 'failed attempt')}` : ''}`;
    const form = (withOutput) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .details */ .zH)(summary, (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .sections */ .V0)(...ran.map(({ title, run }) => describeRun(title, run, withOutput))));
    return [form(true), form(false), ''];
}
function describeRun(title, run, withOutput) {
    const lines = run.commands.map(result => `${commands([result])} ${(0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .endingOf */ .z6)(result)} in ${result.seconds.toFixed(1)} s`);
    const outputs = withOutput ? (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .failedCommands */ .EO)(run).slice(0, 3).map(tail) : [];
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .sections */ .V0)(`**${title}** (tree ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(run.tree.slice(0, 12))})`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .bullets */ .e5)(lines, 20), ...outputs);
}
function tail({ output }) {
    const end = output.trimEnd().slice(-OUTPUT_LENGTH).split('\n').slice(-OUTPUT_LINES).join('\n');
    return end && (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .fenced */ .OF)(end, 'text');
}
function commands(results) {
    return few(results.map(result => result.command));
}
function few(names, most = 3) {
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .someOf */ .yU)(names.map(name => (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(name, 100))), most);
}


/***/ }),

/***/ 687:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XZ: () => (/* binding */ describeVerdict),
/* harmony export */   gM: () => (/* binding */ renderVerdict),
/* harmony export */   wQ: () => (/* binding */ renderComment)
/* harmony export */ });
/* harmony import */ var _core_scores_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1028);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4031);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4285);




const SUMMARY_LIMIT = 800_000;
const MOST_ROWS = 50;
const HEADINGS = {
    passed: '✅ Reflectdiff gate: passed',
    blocked: '❌ Reflectdiff gate: blocked',
    error: '⚠️ Reflectdiff gate: error',
};
/** For the job summary, which states the status and the reason itself. */
function renderVerdict(verdict) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .fit */ .Uj)([coverage(verdict), ...body(verdict, 3000, false)], SUMMARY_LIMIT);
}
/** For the pull request. A rerun gives the same text, so it says nothing of what was reused. */
function renderComment(verdict, limit, ways) {
    const { status, parts, threshold } = verdict;
    const fault = status === 'blocked' ? parts.slice(0, 1).find(({ score }) => !(0,_core_scores_js__WEBPACK_IMPORTED_MODULE_3__/* .meets */ .D)(score, threshold)) : undefined;
    const head = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sections */ .V0)(`### ${HEADINGS[status]}`, fault && `**${places(fault).slice(0, 3).map(_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .location */ .C5).join(', ')}:** ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .brief */ .dh)(fault.reason, 500)}`, scoreLine(verdict, fault !== undefined), coverage(verdict));
    const ending = status === 'blocked' ? waysOn(verdict, ways) : '';
    const blocks = [head, ...body(verdict, MOST_ROWS, fault !== undefined)];
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sections */ .V0)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .fit */ .Uj)(blocks, limit - Buffer.byteLength(ending) - 2), ending);
}
function waysOn({ appeal }, { trigger, overrideLabel }) {
    const comment = (words) => `comment ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(`${trigger ?? '/reflectdiff'}${words}`)}`;
    const unset = (input) => `, once the workflows have ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(input)}`;
    const ifSetUp = trigger ? '' : unset('trigger');
    const ways = [
        '**Push a fix.** Only what it changes is judged again.',
        `**Ask for a fix:** ${comment('')}${ifSetUp}.`,
        appeal?.outcome === 'denied'
            ? '**Appeal again** only after a push that changes what is blocked.'
            : `**Appeal,** if the change is intended or the finding is wrong: ${comment(' appeal REASON')}${ifSetUp}.`,
        `**Override:** set ${overrideLabel ? `the label ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(overrideLabel)}` : `a label${unset('override-label')}`}.`,
    ];
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sections */ .V0)('#### How to unblock it', 'All but the first need write access.', (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(ways, ways.length));
}
/** The verdict's reason is written to stand alone. In a comment, the place and the appeal have lines of their own. */
function scoreLine({ status, score, threshold, reason, appeal, override }, showsFault) {
    if (showsFault)
        return `Score ${score}/10 ${score === 0 ? 'never passes' : `is below the threshold of ${threshold}`}.`;
    if (status === 'passed' && appeal && !override)
        return `Score ${score}/10 meets the threshold of ${threshold}.`;
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .brief */ .dh)(reason, 1000);
}
/** Plain text, for a terminal. The caller states the status and the reason. */
function describeVerdict(verdict) {
    const { parts, findings, unread, leftOut, suggestions } = verdict;
    const list = (title, lines) => {
        const rest = lines.length > MOST_ROWS ? [`and ${lines.length - MOST_ROWS} more, which the JSON report has`] : [];
        return lines.length === 0 ? '' : [title, ...lines.slice(0, MOST_ROWS), ...rest].join('\n').replaceAll('\n', '\n  ');
    };
    const scored = (score, text) => `${String(score).padStart(2)}/10  ${text}`;
    const indented = (text) => `\n${text.trimEnd()}`.replaceAll('\n', '\n       ');
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sections */ .V0)(list('Scores, lowest first:', parts.map(part => scored(part.score, places(part).join(', ')) + indented((0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(part.reason)))), list('Found without a model:', findings.map(({ path, detail }) => `${path}: ${detail}`)), list('Not read:', unread), list('Left out by rule:', leftOut.map(({ path, reason }) => `${path} ${reason}`)), list('Suggestions, best first:', suggestions.map(({ score, category, summary, why, diff }) => scored(score, (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(`${category}: ${summary}`)) + indented(`${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(why)}\n${diff}`))));
}
function coverage({ head, mergeBase, files, parts, leftOut, unread }) {
    const commit = `Commit ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(head.slice(0, 12))}`;
    if (mergeBase === null)
        return `${commit} was not read.`;
    const missed = new Set([...unread, ...leftOut.map(({ path }) => path)]);
    const counts = [
        `${files - missed.size} of ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(files, 'changed file')} read in full`,
        leftOut.length > 0 && `${leftOut.length} left out by rule`,
        unread.length > 0 && `**${unread.length} not read**`,
    ];
    const rule = parts.length > 1 ? ` The lowest of ${parts.length} scores counts.` : '';
    return `${commit} against ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(mergeBase.slice(0, 12))}: ${counts.filter(Boolean).join(', ')}.${rule}`;
}
/** With `afterLowest`, the lowest part has been shown already. */
function body(verdict, most, afterLowest) {
    const { parts, threshold, unread, leftOut, findings, appeal, fixed } = verdict;
    const low = parts.filter(({ score }) => !(0,_core_scores_js__WEBPACK_IMPORTED_MODULE_3__/* .meets */ .D)(score, threshold));
    const rest = parts.slice(low.length);
    const others = low.slice(Number(afterLowest));
    const mended = fixed.map(({ path, reason }) => `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .location */ .C5)(path)}: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .brief */ .dh)(reason, 300)}`);
    const shrinking = (count, render) => count === 0 ? '' : [render(most), render(10), render(3)];
    const folded = (title, lines) => shrinking(lines.length, rows => (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .details */ .zH)(`${title} (${lines.length})`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(lines, rows)));
    return [
        shrinking(others.length, rows => table(others, rows)),
        appeal
            ? (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sections */ .V0)(`#### The appeal was ${appeal.outcome}`, `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .brief */ .dh)(appeal.author, 100)} wrote:`, `> ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .brief */ .dh)(appeal.reason, 2000)}`)
            : '',
        shrinking(mended.length, rows => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sections */ .V0)('#### Fixed since the last push', (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(mended, rows))),
        folded('Not read', unread.map(_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .location */ .C5)),
        folded('Left out by rule', leftOut.map(omission => `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .location */ .C5)(omission.path)} ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .brief */ .dh)(omission.reason, 100)}`)),
        folded('Found without a model', findings.map(finding => `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .location */ .C5)(finding.path)}: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .brief */ .dh)(finding.detail, 200)}`)),
        ...suggestionBlocks(verdict.suggestions),
        shrinking(rest.length, rows => (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .details */ .zH)(`Scores that meet the threshold (${rest.length})`, table(rest, rows))),
    ];
}
function table(parts, most) {
    const rows = parts
        .slice(0, most)
        .map(part => `| ${part.score}/10 | ${places(part).map(_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .location */ .C5).join('<br>')} | ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .brief */ .dh)(part.reason, 500)} |`);
    const more = parts.length > most && `And ${parts.length - most} more.`;
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sections */ .V0)(['| Score | Where | Why |', '| --- | --- | --- |', ...rows].join('\n'), more);
}
/** The cited lines, then the part's other files. */
function places({ paths, lines }) {
    const others = paths.filter(each => !lines.some(cited => cited.path === each));
    return [...lines.slice(0, 3).map(cited => `${cited.path}:${cited.line}`), ...others];
}
/** By category, in the order of each category's best suggestion. */
function suggestionBlocks(suggestions) {
    const categoryOf = ({ category }) => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(category).toLowerCase() || 'other';
    return [...(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(suggestions, categoryOf)].flatMap(([category, members]) => members.map(({ score, summary, why, diff, ...place }, index) => {
        const heading = index === 0 && `#### Suggestions: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .brief */ .dh)(category, 40)}`;
        const line = `${score}/10 · ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .brief */ .dh)(summary, 200)} · ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .brief */ .dh)(`${place.path}:${place.line}`, 200)}`;
        const forms = [(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .details */ .zH)(line, (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sections */ .V0)((0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .paragraph */ .FY)(why), (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .fenced */ .OF)(diff, 'diff'))), `- ${line}`];
        return forms.map(form => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sections */ .V0)(heading, form));
    }));
}


/***/ })

};
