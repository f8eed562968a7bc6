export const id = 438;
export const ids = [438];
export const modules = {

/***/ 3149:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ account)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);
/* harmony import */ var _log_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9018);


const FAILURE_LINES = 20;
const PROOFS = { proven: 'proven: its tests fail without it', unproven: 'unproven: its tests pass without it too' };
/** What a run kept, refused, dropped and validated, as plain text. The last line is the result. */
function account(report) {
    const { changes, dropped, validation, baseValidation, status, reason } = report;
    return [
        ...section('Kept', changes.flatMap(keptLines)),
        ...section('Generated', report.generated.flatMap(keptLines)),
        ...section('Dropped', dropped.flatMap(droppedLines)),
        ...(validation ? validationLines(validation) : []),
        ...(baseValidation?.status === 'failed' ? ['Validation had failed on the unchanged code.'] : []),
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
        ...(change.origin === 'old-failure'
            ? [detail('apart from the goal: it repairs a failure of the unchanged code')]
            : []),
        ...(change.unread ? [detail(`not read: ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .someOf */ .yU)(change.unread)}`)] : []),
        ...(change.proof ? [detail(PROOFS[change.proof.status])] : []),
        ...refusedHunks(change),
        ...change.repairs.map(repair => detail(`repaired: ${repair}`)),
    ];
}
function droppedLines(change) {
    return [headline(change), ...refusedHunks(change, change.reason), detail(`${change.stage}: ${change.reason}`)];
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
function detail(text) {
    return `${' '.repeat(10)}${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(text), 400)}`;
}
function validationLines({ status, commands, altered }) {
    if (status === 'not-validated')
        return ['Not validated: there is no validate command.'];
    return [
        status === 'altered' ? `Validation edited ${altered.join(', ')}, so it tested other code` : `Validation ${status}`,
        ...commands.flatMap(result => [
            `  ${(0,_log_text_js__WEBPACK_IMPORTED_MODULE_1__/* .describeCommand */ .vL)(result)}`,
            ...(result.exitCode === 0 ? [] : (0,_log_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteOutput */ .I6)(result.output, FAILURE_LINES)),
        ]),
    ];
}
function factLines({ usage, tokens, cost, pullRequestUrl, pullRequestOperation, ...report }) {
    const price = cost === null ? '' : `, $${cost.toFixed(cost < 1 ? 4 : 2)}`;
    const operation = pullRequestOperation === 'none' ? '' : ` (${pullRequestOperation})`;
    const facts = {
        Spent: usage?.total.calls && `${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(usage.total.calls, 'call')}, ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(tokens, 'token')}${price}`,
        Report: report.reportPath,
        Transcript: usage?.total.calls && report.transcriptPath,
        Proposal: report.proposalPath,
        'Pull request': pullRequestUrl && `${pullRequestUrl}${operation}`,
    };
    return Object.entries(facts).flatMap(([name, value]) => (value ? [`${name}: ${value}`] : []));
}


/***/ }),

/***/ 6412:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FY: () => (/* binding */ paragraph),
/* harmony export */   OF: () => (/* binding */ fenced),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   mG: () => (/* binding */ inline),
/* harmony export */   pj: () => (/* binding */ plain),
/* harmony export */   zH: () => (/* binding */ details)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);


/** A zero-width space. GitHub finds mentions and references after decoding entities, so escaping cannot stop them. */
const BREAK = '\u200b';
/** Control characters, halves of a character, and marks that reorder the text around them. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\p{Cs}\p{Bidi_Control}\u2028\u2029]/gu;
/** Each matches the start of something that a forge acts on, up to the point where a break disarms it. */
const TRIGGERS = anyOf(/@(?=[a-z_-])|(?<![a-z\d])@(?=\d)/, // a mention or an email address, but not `react@18`
/(?:[#!]|\bGH-|\/(?:issues|pulls?)\/)(?=\d)/, // a reference, which a keyword would close
/:(?=\/\/)|www(?=\.)/, // an address
/!(?=\[)|\](?=\()/);
const COMMENT = /<(?=!--)/g;
const LAYOUT_TAG = /<(?=!--|\/?(?:details|summary|img|script)\b)/gi;
const CLOSING_KEYWORD = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)(?=:?\s+(?:[\w./-]{0,140}#\d|GH-\d|https?:))/gi;
/** A squash merge turns a title and a description into a commit message, so no text may hold these. */
const SKIP_CI = /\[\s*((?:skip|no)[ _-]+(?:ci|actions)|(?:ci|actions)[ _-]+skip)\s*\]/gi;
const TRAILER = /(?:\w-(?:by|checks|id|as|of)|\breflectdiff[\w-]{0,40}|\bBREAKING[ -]CHANGE)(?=\s?:)/gi;
/** Characters are left alone where Markdown gives them no meaning, as in `snake_case` and `a * b`. */
const MARKUP = /[<>`|~]|&(?=[#\w])|\\(?![a-z\d ])|(?<! )\*|\*(?! )|(?<![a-z\d])_|_(?![a-z\d])/gi;
const BLOCK_START = /^(?=[#+=:[-]|\d+[.)](?: |$))/;
/** Entities, since a backslash escapes nothing inside `<summary>`. */
const ENTITIES = {
    '<': '&lt;',
    '>': '&gt;',
    '&': '&amp;',
    '`': '&grave;',
    '|': '&vert;',
    '~': '&#x7e;',
    '\\': '&bsol;',
    '*': '&ast;',
    _: '&lowbar;',
};
/** One line that is safe in Markdown, in a table cell and in `<summary>`. Only its code spans keep their meaning. */
function inline(text) {
    const escaped = disarm(text)
        .split(/(?<!`)`([^`]+)`(?!`)/)
        .map((part, index) => (index % 2 === 1 ? `<code>${escapeMarkup(part)}</code>` : escapeMarkup(part)))
        .join('')
        .replace(BLOCK_START, BREAK);
    // Two dollar signs would start a formula.
    return escaped.indexOf('$') === escaped.lastIndexOf('$') ? escaped : escaped.replaceAll('$', '<span>$</span>');
}
/** Like `inline`, but lines and paragraphs stay apart. */
function paragraph(text) {
    const lines = text.split(/\r\n?|\n/).map(inline);
    return lines
        .join('\n')
        .replace(/\n{3,}/g, '\n\n')
        .trim();
}
/** A path, a command or a name, as code on one line. */
function code(text) {
    const line = disarm(text);
    return /^[^`<|]+$/.test(line) ? `\`${line}\`` : `<code>${escapeMarkup(line)}</code>`;
}
/**
 * A code block that its text cannot end. Comment openers, closing keywords and `[skip ci]` are broken even here, because
 * markers and squashed commit messages are read from the raw text. Where bytes matter, check that the result includes
 * the text.
 */
function fenced(text, language = '') {
    const body = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text)
        .replace(/\r+\n?/g, '\n')
        .replace(UNPRINTABLE, '\ufffd')
        .replace(COMMENT, `$&${BREAK}`)
        .replace(CLOSING_KEYWORD, `$&${BREAK}`)
        .replace(SKIP_CI, `[${BREAK}$1]`)
        .replace(/\n$/, '');
    const longest = (body.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length), 2);
    const fence = '`'.repeat(longest + 1);
    return `${fence}${language.replace(/[^\w+-]/g, '')}\n${body}\n${fence}`;
}
/** One line for a title, a status or a commit message, where Markdown means nothing but references and trailers do. */
function plain(text) {
    return disarm(text).replace(LAYOUT_TAG, `$&${BREAK}`);
}
/** A folded section. Both arguments are already safe. */
function details(summary, body) {
    return `<details>\n<summary>${summary}</summary>\n\n${body}\n\n</details>`;
}
function disarm(text) {
    const printable = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text).replace(/\s/g, ' ').replace(UNPRINTABLE, '');
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(printable).replace(SKIP_CI, '($1)').replace(TRIGGERS, `$&${BREAK}`).replace(TRAILER, `$&${BREAK}`);
}
function escapeMarkup(text) {
    return text.replace(MARKUP, character => ENTITIES[character] ?? character);
}
function anyOf(...patterns) {
    return new RegExp(patterns.map(pattern => pattern.source).join('|'), 'gi');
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
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6412);


/** Untrusted text as one safe line. It is cut before it is escaped, so no entity or tag is cut in two. */
function brief(text, length) {
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(text.trim(), length));
}
function bullets(lines, most) {
    const rest = lines.length > most ? [`and ${lines.length - most} more`] : [];
    return [...lines.slice(0, most), ...rest].map(line => `- ${line}`).join('\n');
}
/** A link to an address that the forge or the runner gave us. The label is already safe. */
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
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(path, 200));
}


/***/ }),

/***/ 687:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XZ: () => (/* binding */ describeVerdict),
/* harmony export */   gM: () => (/* binding */ renderVerdict),
/* harmony export */   wQ: () => (/* binding */ renderComment)
/* harmony export */ });
/* harmony import */ var _core_scores_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1028);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2020);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6412);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4285);




const SUMMARY_LIMIT = 800_000;
const MOST_ROWS = 50;
const HEADINGS = {
    passed: '✅ Reflectdiff gate: passed',
    blocked: '❌ Reflectdiff gate: blocked',
    error: '⚠️ Reflectdiff gate: error',
};
/** For the job summary, which states the status and the reason itself. */
function renderVerdict(verdict) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .fit */ .Uj)([coverage(verdict), ...body(verdict, 3000, false)], SUMMARY_LIMIT);
}
/** For the pull request. A rerun gives the same text, so it says nothing of what was reused. */
function renderComment(verdict, limit, ways) {
    const { status, parts, threshold } = verdict;
    const fault = status === 'blocked' ? parts.slice(0, 1).find(({ score }) => !(0,_core_scores_js__WEBPACK_IMPORTED_MODULE_2__/* .meets */ .D)(score, threshold)) : undefined;
    const head = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .sections */ .V0)(`### ${HEADINGS[status]}`, fault && `**${places(fault).slice(0, 3).map(_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .location */ .C5).join(', ')}:** ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .brief */ .dh)(fault.reason, 500)}`, scoreLine(verdict, fault !== undefined), coverage(verdict));
    const ending = status === 'blocked' ? waysOn(verdict, ways) : '';
    const blocks = [head, ...body(verdict, MOST_ROWS, fault !== undefined)];
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .sections */ .V0)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .fit */ .Uj)(blocks, limit - Buffer.byteLength(ending) - 2), ending);
}
function waysOn({ appeal }, { trigger, overrideLabel }) {
    const comment = (words) => `comment ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(`${trigger ?? '/reflectdiff'}${words}`)}`;
    const unset = (input) => `, once the workflows have ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(input)}`;
    const ifSetUp = trigger ? '' : unset('trigger');
    const ways = [
        '**Push a fix.** Only what it changes is judged again.',
        `**Ask for a fix:** ${comment('')}${ifSetUp}.`,
        appeal?.outcome === 'denied'
            ? '**Appeal again** only after a push that changes what is blocked.'
            : `**Appeal,** if the change is intended or the finding is wrong: ${comment(' appeal REASON')}${ifSetUp}.`,
        `**Override:** set ${overrideLabel ? `the label ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(overrideLabel)}` : `a label${unset('override-label')}`}.`,
    ];
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .sections */ .V0)('#### How to unblock it', 'All but the first need write access.', (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .bullets */ .e5)(ways, ways.length));
}
/** The verdict's reason is written to stand alone. In a comment, the place and the appeal have lines of their own. */
function scoreLine({ status, score, threshold, reason, appeal, override }, showsFault) {
    if (showsFault)
        return `Score ${score}/10 ${score === 0 ? 'never passes' : `is below the threshold of ${threshold}`}.`;
    if (status === 'passed' && appeal && !override)
        return `Score ${score}/10 meets the threshold of ${threshold}.`;
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .brief */ .dh)(reason, 1000);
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
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .sections */ .V0)(list('Scores, lowest first:', parts.map(part => scored(part.score, places(part).join(', ')) + indented((0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(part.reason)))), list('Found without a model:', findings.map(({ path, detail }) => `${path}: ${detail}`)), list('Not read:', unread), list('Left out by rule:', leftOut.map(({ path, reason }) => `${path} ${reason}`)), list('Suggestions, best first:', suggestions.map(({ score, category, summary, why, diff }) => scored(score, (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(`${category}: ${summary}`)) + indented(`${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(why)}\n${diff}`))));
}
function coverage({ head, mergeBase, files, parts, leftOut, unread }) {
    const commit = `Commit ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(head.slice(0, 12))}`;
    if (mergeBase === null)
        return `${commit} was not read.`;
    const missed = new Set([...unread, ...leftOut.map(({ path }) => path)]);
    const counts = [
        `${files - missed.size} of ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(files, 'changed file')} read in full`,
        leftOut.length > 0 && `${leftOut.length} left out by rule`,
        unread.length > 0 && `**${unread.length} not read**`,
    ];
    const rule = parts.length > 1 ? ` The lowest of ${parts.length} scores counts.` : '';
    return `${commit} against ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(mergeBase.slice(0, 12))}: ${counts.filter(Boolean).join(', ')}.${rule}`;
}
/** With `afterLowest`, the lowest part has been shown already. */
function body(verdict, most, afterLowest) {
    const { parts, threshold, unread, leftOut, findings, appeal, fixed } = verdict;
    const low = parts.filter(({ score }) => !(0,_core_scores_js__WEBPACK_IMPORTED_MODULE_2__/* .meets */ .D)(score, threshold));
    const rest = parts.slice(low.length);
    const others = low.slice(Number(afterLowest));
    const mended = fixed.map(({ path, reason }) => `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .location */ .C5)(path)}: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .brief */ .dh)(reason, 300)}`);
    const shrinking = (count, render) => count === 0 ? '' : [render(most), render(10), render(3)];
    const folded = (title, lines) => shrinking(lines.length, rows => (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .details */ .zH)(`${title} (${lines.length})`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .bullets */ .e5)(lines, rows)));
    return [
        shrinking(others.length, rows => table(others, rows)),
        appeal
            ? (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .sections */ .V0)(`#### The appeal was ${appeal.outcome}`, `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .brief */ .dh)(appeal.author, 100)} wrote:`, `> ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .brief */ .dh)(appeal.reason, 2000)}`)
            : '',
        shrinking(mended.length, rows => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .sections */ .V0)('#### Fixed since the last push', (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .bullets */ .e5)(mended, rows))),
        folded('Not read', unread.map(_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .location */ .C5)),
        folded('Left out by rule', leftOut.map(omission => `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .location */ .C5)(omission.path)} ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .brief */ .dh)(omission.reason, 100)}`)),
        folded('Found without a model', findings.map(finding => `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .location */ .C5)(finding.path)}: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .brief */ .dh)(finding.detail, 200)}`)),
        ...suggestionBlocks(verdict.suggestions),
        shrinking(rest.length, rows => (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .details */ .zH)(`Scores that meet the threshold (${rest.length})`, table(rest, rows))),
    ];
}
function table(parts, most) {
    const rows = parts
        .slice(0, most)
        .map(part => `| ${part.score}/10 | ${places(part).map(_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .location */ .C5).join('<br>')} | ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .brief */ .dh)(part.reason, 500)} |`);
    const more = parts.length > most && `And ${parts.length - most} more.`;
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .sections */ .V0)(['| Score | Where | Why |', '| --- | --- | --- |', ...rows].join('\n'), more);
}
/** The cited lines, then the part's other files. */
function places({ paths, lines }) {
    const others = paths.filter(each => !lines.some(cited => cited.path === each));
    return [...lines.slice(0, 3).map(cited => `${cited.path}:${cited.line}`), ...others];
}
/** By category, in the order of each category's best suggestion. */
function suggestionBlocks(suggestions) {
    const categoryOf = ({ category }) => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(category).toLowerCase() || 'other';
    return [...(0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(suggestions, categoryOf)].flatMap(([category, members]) => members.map(({ score, summary, why, diff, ...place }, index) => {
        const heading = index === 0 && `#### Suggestions: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .brief */ .dh)(category, 40)}`;
        const line = `${score}/10 · ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .brief */ .dh)(summary, 200)} · ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .brief */ .dh)(`${place.path}:${place.line}`, 200)}`;
        const forms = [(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .details */ .zH)(line, (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .sections */ .V0)((0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraph */ .FY)(why), (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .fenced */ .OF)(diff, 'diff'))), `- ${line}`];
        return forms.map(form => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .sections */ .V0)(heading, form));
    }));
}


/***/ }),

/***/ 3896:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ parseSettings)
});

// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/settings/did-you-mean.ts
var did_you_mean = __webpack_require__(2754);
// EXTERNAL MODULE: ./src/settings/settings.ts
var settings = __webpack_require__(7100);
// EXTERNAL MODULE: ./src/settings/typed-values.ts
var typed_values = __webpack_require__(6928);
;// CONCATENATED MODULE: ./src/settings/kinds.ts



const OFF = /^(off|none|false|no|never)$/i;
const LIST = 'apart by commas or lines';
const READERS = {
    text: { accepts: 'text', read: kinds_text },
    command: { accepts: 'a shell command', read: kinds_text },
    name: { accepts: 'a name on one line', read: line },
    path: { accepts: 'one path', read: line },
    secret: { accepts: 'one token, in ASCII and without spaces', read: matching(/^[!-~]+$/), private: true },
    url: {
        accepts: 'an http:// or https:// address without a user name or password, such as http://localhost:11434/v1',
        read: url,
        private: true,
    },
    mode: { accepts: 'auto, run, propose, publish or gate', read: oneOf(['auto', 'run', 'propose', 'publish', 'gate']) },
    proof: { accepts: 'report, require or off', read: oneOf(['report', 'require', 'off'], { yes: 'report', no: 'off' }) },
    sandbox: { accepts: 'on, offline or off', read: oneOf(['on', 'offline', 'off'], { yes: 'on', no: 'off' }) },
    boolean: { accepts: 'true or false', read: value => (0,typed_values/* readBoolean */.Vf)(scalar(value)) },
    score: { accepts: 'a number from 0 to 10, such as 7 or 7.5', read: score },
    'score-or-off': {
        accepts: 'a number from 0 to 10, or off',
        read: value => (OFF.test(scalar(value)) ? 'off' : score(value)),
    },
    count: { accepts: 'a whole number, 1 or more', read: count(1) },
    'count-or-zero': { accepts: 'a whole number, 0 or more', read: count(0) },
    dollars: {
        accepts: 'an amount above 0, such as 2.50',
        read: value => (OFF.test(scalar(value)) ? null : within(amount(value, typed_values/* readDollars */.sF), Number.MIN_VALUE, 1e9)),
    },
    duration: {
        accepts: 'a time with its unit, such as 90s, 20m or 1h30m, above 0 and under 24 days',
        read: value => within(amount(value, typed_values/* readDuration */.$7), 1, settings/* LONGEST_TIMER */.Z),
    },
    json: {
        accepts: 'a JSON object, such as {"temperature": 0.2}, with no messages or model, and with stream only as false',
        read: requestFields,
        private: true,
    },
    price: { accepts: 'prices such as 2/10 or 2/10/0.1, or one model=2/10 a line', read: prices },
    list: { accepts: `a list, ${LIST}`, read: list },
    globs: { accepts: `globs with matching braces, ${LIST}`, read: globs },
    'globs-or-none': {
        accepts: `globs with matching braces, ${LIST}, or none`,
        read: value => (/^none$/i.test(list(value)?.join() ?? '') ? [] : globs(value)),
    },
    accounts: { accepts: `user or org/team names, ${LIST}`, read: words(/^@?([\w.-]+(?:\/[\w.-]+|\[bot\])?)$/) },
    variables: { accepts: `names of variables without values, ${LIST}`, read: words(/^([A-Za-z_]\w*)$/), private: true },
    commands: { accepts: 'shell commands, one a line', read: value => strings(value)?.flatMap(typed_values/* readCommands */.P4) },
    branch: { accepts: 'a name that git allows for a branch', read: branch },
    ref: { accepts: 'a branch, a tag or a commit', read: matching(/^[^-\s]\S*$/) },
};
function kinds_text(value) {
    return typeof value === 'string' && !value.includes('\0') ? value.replace(/\r\n?/g, '\n').trim() : undefined;
}
function line(value) {
    return typeof value === 'string' && !/\p{Cc}/u.test((0,typed_values/* unquote */._n)(value)) ? (0,typed_values/* unquote */._n)(value) : undefined;
}
function scalar(value) {
    return typeof value === 'boolean' || typeof value === 'number' ? String(value) : (line(value) ?? '');
}
/** YAML may turn an unquoted `on` or `off` into a boolean, so `booleans` says which word each one stands for. */
function oneOf(choices, booleans) {
    return value => {
        const word = scalar(value).toLowerCase();
        if (choices.includes(word))
            return word;
        const yes = (0,typed_values/* readBoolean */.Vf)(word);
        return yes === undefined ? undefined : booleans?.[yes ? 'yes' : 'no'];
    };
}
function matching(pattern) {
    return value => line(value)?.match(pattern)?.[0];
}
function amount(value, read) {
    return typeof value === 'number' ? value : read(scalar(value));
}
function within(number, least, most) {
    return number !== undefined && number >= least && number <= most ? number : undefined;
}
function score(value) {
    return within(amount(value, typed_values/* readDecimal */.e4), 0, 10);
}
function count(least) {
    return value => {
        // A pull request is usually written #12.
        const number = amount(value, typed => (0,typed_values/* readCount */._0)(typed.replace(/^#/, '')));
        return Number.isSafeInteger(number) ? within(number, least, Infinity) : undefined;
    };
}
function url(value) {
    const address = line(value) ?? '';
    if (!/^https?:\/\/[^\s/]\S*$/i.test(address) || !URL.canParse(address))
        return undefined;
    const { username, password } = new URL(address);
    // Providers often document the whole address of the call, which the client would extend a second time.
    return username || password ? undefined : address.replace(/(\/chat\/completions)?\/*(?=\?|$)/, '');
}
function branch(value) {
    const name = line(value)?.replace(/^refs\/heads\//, '') ?? '';
    return (0,typed_values/* isBranchName */.Q8)(name) ? name : undefined;
}
function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
function requestFields(value) {
    const fields = (0,core_text/* parseJson */.qF)(typeof value === 'string' ? (0,typed_values/* unquote */._n)(value) : JSON.stringify(value));
    if (!isObject(fields) || 'messages' in fields || 'model' in fields)
        return undefined;
    // Turning streams off is the way around a gateway that breaks them.
    return 'stream' in fields && fields.stream !== false ? undefined : fields;
}
function prices(value) {
    const entries = isObject(value) ? Object.entries(value) : strings(value)?.flatMap(typed_values/* readList */.LD).map(priceEntry);
    if (!entries?.every(([model, price]) => model !== '' && isPrice(price)))
        return undefined;
    const byModel = Object.fromEntries(entries);
    return Object.keys(byModel).length === entries.length ? byModel : undefined;
}
function priceEntry(entry) {
    const at = entry.lastIndexOf('=');
    const parts = entry.slice(at + 1).split('/');
    const [input, output, cached] = parts.map(part => (0,typed_values/* readDollars */.sF)(part.trim()) ?? NaN);
    const price = parts.length > 3 ? undefined : { input, output, ...(cached === undefined ? {} : { cached }) };
    return [at < 0 ? '*' : entry.slice(0, at).trim(), price];
}
function isPrice(value) {
    if (!isObject(value))
        return false;
    return [value.input, value.output, value.cached ?? 0].every(part => Number.isFinite(part) && part >= 0);
}
function strings(value) {
    const items = Array.isArray(value) ? value : [value];
    return items.every(item => kinds_text(item) !== undefined) ? items : undefined;
}
/** The items of an array are whole already, so a comma in one is part of it. */
function list(value) {
    const items = typeof value === 'string' ? (0,typed_values/* readList */.LD)(value) : strings(value)?.map(item => item.trim());
    return items && [...new Set(items.filter(Boolean))];
}
/** An open brace would swallow the globs after it, and an exclusion that matches nothing fails in silence. */
function globs(value) {
    const items = list(value);
    const open = (glob) => /\{[^}]*,[^}]*$|\[[^\]]*,[^\]]*$/.test(glob.replace(/\\./g, ''));
    return items?.some(open) ? undefined : items;
}
function words(pattern) {
    return value => {
        const names = list(value)?.flatMap(item => item.split(/\s+/).map(word => pattern.exec(word)?.[1] ?? ''));
        return names?.every(Boolean) ? [...new Set(names)] : undefined;
    };
}

// EXTERNAL MODULE: ./src/settings/table.ts
var table = __webpack_require__(2221);
;// CONCATENATED MODULE: ./src/settings/parse.ts






/** The library takes these out before parsing, but they get mistyped like any other. */
const OTHER_OPTIONS = ['signal', 'onProgress', 'replay', 'env', 'publish', 'onRound'];
/** Checks every input and fills in the defaults. One `Fault` names all that is wrong. */
function parseSettings(inputs) {
    const problems = unknownOptions(inputs);
    const values = {};
    for (const name of table/* SETTING_NAMES */.OI) {
        const setting = table/* SETTINGS */.yy[name];
        const reader = READERS[setting.kind];
        const given = isBlank(inputs[name], setting.kind.startsWith('globs')) ? setting.default : inputs[name];
        if (given === undefined) {
            // A collection that is not given is empty. No other kind can be read from these.
            const empty = reader.read([]) ?? reader.read({});
            if (empty)
                values[name] = empty;
            continue;
        }
        const value = reader.read(given);
        if (value === undefined) {
            const shown = reader.private ? undefined : repeatable(given, inputs);
            problems.push(`${(0,table/* dashed */.Gg)(name)} must be ${reader.accepts}${shown ? ` (got ${shown})` : ''}`);
        }
        else if (value !== null)
            values[name] = value;
    }
    if (values.autoMergeThreshold === 'off')
        delete values.autoMergeThreshold;
    const settings = values;
    // Only a local gate may compare with any commit. A pull request needs a branch.
    if (settings.base && ['run', 'propose', 'publish'].includes(settings.mode)) {
        settings.base = branch(settings.base);
        if (!settings.base)
            problems.push(`base must be ${READERS.branch.accepts}`);
    }
    problems.push(...conflicts(settings));
    if (problems.length > 0)
        throw new errors/* Fault */.vC(`Bad input: ${problems.join('; ')}.`);
    return settings;
}
/** Whether a value stands for the default. A workflow gives an empty string for a variable that is not set. */
function isBlank(value, isList = false) {
    if (Array.isArray(value))
        return value.every(item => isBlank(item));
    if (typeof value === 'string')
        return isList ? (0,typed_values/* readList */.LD)(value).length === 0 : (0,typed_values/* unquote */._n)(value) === '';
    return value === undefined || value === null;
}
function unknownOptions(inputs) {
    return Object.entries(inputs)
        .filter(([name, value]) => value !== undefined && !Object.hasOwn(table/* SETTINGS */.yy, name))
        .map(([name]) => {
        const meant = (0,did_you_mean/* closest */.k)(name, [...table/* SETTING_NAMES */.OI, ...OTHER_OPTIONS]);
        if (meant === name)
            return `${name} is not an option of this function`;
        return `${(0,core_text/* shorten */.ml)(name, 40)} is not an option${meant ? ` (did you mean ${meant}?)` : ''}`;
    });
}
function conflicts(settings) {
    const { goal, goalFile, trigger, issue, mode } = settings;
    const aimless = !goal && !goalFile && !trigger && !issue;
    const rules = [
        [goal && goalFile, 'goal and goal-file are both set, so remove one'],
        [aimless && (mode === 'run' || mode === 'propose'), `mode ${mode} needs a goal or a goal-file`],
        [issue && settings.pullRequest, 'issue and pull-request are both set, so remove one'],
        [mode === 'gate' && settings.selfReflect === false, 'self-reflect must be true for the gate, which needs scores'],
        [settings.branch && settings.branch === branch(settings.base), 'branch must differ from base'],
    ];
    return rules.filter(([broken]) => broken).map(([, problem]) => problem);
}
/** A bad value as a message may repeat it. Keys get pasted into the wrong field, so nothing like one is shown. */
function repeatable(value, inputs) {
    if (typeof value === 'number' || typeof value === 'boolean')
        return String(value);
    if (typeof value !== 'string')
        return undefined;
    const secrets = [inputs.apiKey, inputs.githubToken].filter(secret => typeof secret === 'string' && !isBlank(secret));
    if (/[\w+/=-]{20}/.test(value) || secrets.some(secret => value.includes((0,typed_values/* unquote */._n)(secret))))
        return undefined;
    return JSON.stringify((0,core_text/* shorten */.ml)(value.trim(), 60));
}


/***/ }),

/***/ 7100:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ LONGEST_TIMER)
/* harmony export */ });
/** The most milliseconds in a timeout. Node fires a longer timer at once. */
const LONGEST_TIMER = 2 ** 31 - 1;


/***/ })

};
