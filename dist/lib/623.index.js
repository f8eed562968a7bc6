export const id = 623;
export const ids = [623];
export const modules = {

/***/ 4657:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ REQUEST_EVENTS),
/* harmony export */   T: () => (/* binding */ canCarryRequest)
/* harmony export */ });
/** The events that can carry a request, each with the one action that does. An edit is no request. */
const REQUEST_EVENTS = {
    issue_comment: { action: 'created', kind: 'comment' },
    issues: { action: 'labeled', kind: 'label' },
    pull_request_review: { action: 'submitted', kind: 'review' },
    pull_request_review_comment: { action: 'created', kind: 'review-comment' },
};
function canCarryRequest(eventName = '') {
    return Object.hasOwn(REQUEST_EVENTS, eventName);
}


/***/ }),

/***/ 8394:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A1: () => (/* binding */ createSeal),
/* harmony export */   JO: () => (/* binding */ COMMENT_MARKER),
/* harmony export */   Z6: () => (/* binding */ uncheckedRecordIn),
/* harmony export */   lB: () => (/* binding */ sealedRecordIn)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2020);




/** The first line of the gate's comment. */
const COMMENT_MARKER = '<!-- reflectdiff:gate -->';
const VERSION = 1;
const RECORD = /<!-- reflectdiff:gate-record v(\d+) ([\w-]+)\.([\w-]{43}) -->/;
/** How many reasons are kept, lowest scores first, at each step of making a record fit. */
const REASONS_KEPT = [400, 100, 25, 5];
const MOST_SUGGESTIONS = 60;
const MOST_POSTED = 300;
/** The record in a comment as it stands, unchecked. */
function sealedRecordIn(comment) {
    return RECORD.exec(comment)?.[0] ?? '';
}
/** What a comment's record says, for a reader who trusts the comment's author and decides no verdict by it. */
function uncheckedRecordIn(comment) {
    try {
        return unpack(RECORD.exec(comment)?.[2] ?? '');
    }
    catch {
        return undefined;
    }
}
function unpack(payload) {
    return JSON.parse((0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.inflateRawSync)(Buffer.from(payload, 'base64url')).toString());
}
function createSeal(secret, pullRequest, mask) {
    // The record is public and a self-hosted endpoint's key may be short, so guessing is made slow.
    const key = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.scryptSync)(secret, `reflectdiff gate ${pullRequest.toLowerCase()}`, 32);
    const mac = (purpose, text) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHmac)('sha256', key).update(`${purpose}\n`).update(text).digest('base64url');
    const encode = (stored) => {
        // Once the record is compressed and signed, the guard at the exit can no longer read it.
        const json = JSON.stringify(stored, (_, value) => (typeof value === 'string' ? mask(value) : value));
        const payload = (0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.deflateRawSync)(json, { level: 9 }).toString('base64url');
        return `<!-- reflectdiff:gate-record v${VERSION} ${payload}.${mac(`record v${VERSION}`, payload)} -->`;
    };
    return {
        digest: text => mac('digest', text).slice(0, 11),
        close(record, current, limit) {
            for (const stored of shrinking(record, current)) {
                const text = encode(stored);
                if (text.length > limit)
                    continue;
                const kept = new Set(stored.scores.map(([name]) => name));
                return { text, complete: [...current].every(name => kept.has(name) || !record.scores.has(name)) };
            }
            return { text: '', complete: false };
        },
        open(comment) {
            const [, version, payload, signature] = RECORD.exec(comment) ?? [];
            if (!payload || !signature)
                return undefined;
            if (!(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.timingSafeEqual)(Buffer.from(signature), Buffer.from(mac(`record v${version}`, payload))))
                return undefined;
            if (Number(version) > VERSION) {
                throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC(`The gate's comment has a record of version ${version}. Use a newer Reflectdiff to read it.`);
            }
            const stored = unpack(payload);
            const scores = stored.scores.map(([name, score, advised, reason = '', lines = [], evidence]) => [
                name,
                { score, reason, lines, advised: advised === 1, evidence },
            ]);
            return { ...stored, scores: new Map(scores) };
        },
    };
}
/** Ever smaller forms of a record. Reasons and evidence go first, then suggestions, then scores, the lowest of them last. */
function* shrinking(record, current) {
    const inDiff = (key) => Number(current.has(key));
    const entries = [...record.scores].sort(([a, one], [b, other]) => one.score - other.score || inDiff(b) - inDiff(a));
    const suggestions = record.suggestions.toSorted((a, b) => inDiff(b.key) - inDiff(a.key) || b.score - a.score);
    const form = (kept, reasons, suggested) => {
        const explained = new Set(kept.toSorted(([a], [b]) => inDiff(b) - inDiff(a)).slice(0, reasons));
        const scores = kept.map((entry) => {
            const [key, { score, advised, reason, lines, evidence }] = entry;
            if (!explained.has(entry))
                return [key, score, advised ? 1 : 0];
            const row = [key, score, advised ? 1 : 0, (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .shorten */ .ml)(reason, 500), lines.slice(0, 3)];
            if (evidence)
                row[5] = evidence;
            return row;
        });
        const worded = (one) => ({ ...one, reason: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .shorten */ .ml)(one.reason, 500) });
        return {
            ...record,
            findings: record.findings?.slice(0, reasons).map(worded),
            fixed: record.fixed && { ...record.fixed, findings: record.fixed.findings.slice(0, reasons).map(worded) },
            scores,
            suggestions: suggestions.slice(0, suggested),
            posted: record.posted.slice(-MOST_POSTED),
        };
    };
    for (const reasons of REASONS_KEPT)
        yield form(entries, reasons, MOST_SUGGESTIONS);
    // Of the parts that have left the diff, only the lowest still matter: a revert must not have them scored afresh.
    const past = entries.filter(([key]) => !current.has(key));
    const spared = new Set(past.slice(100));
    const needed = entries.filter(entry => !spared.has(entry));
    for (const suggested of [MOST_SUGGESTIONS, 10, 0])
        yield form(needed, 5, suggested);
    for (let count = needed.length; count > 0; count = Math.floor(count * 0.9))
        yield form(needed.slice(0, count), 5, 0);
}


/***/ }),

/***/ 4956:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N9: () => (/* binding */ toIssue),
/* harmony export */   iR: () => (/* binding */ toPost),
/* harmony export */   tf: () => (/* binding */ toAccount)
/* harmony export */ });
/** GitHub marks a bot by its type, since not every bot has the suffix. Gitea has no types. */
function toAccount(user) {
    const login = user?.login ?? '';
    return { login, bot: user?.type === 'Bot' || /\[bot\]$|^gitea-actions$/.test(login) };
}
function toPost({ id, body, user, submitted_at, created_at, updated_at }) {
    const [createdAt, changedAt] = [created_at, updated_at].map(date => Date.parse(submitted_at ?? date ?? created_at ?? '') || undefined);
    return { id, author: toAccount(user), body: body ?? '', createdAt, changedAt };
}
function toIssue(data) {
    return { ...toPost(data), number: data.number, title: data.title ?? '', isPull: Boolean(data.pull_request) };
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
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4031);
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

/***/ 6763:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MU: () => (/* binding */ isOurs),
/* harmony export */   RK: () => (/* binding */ visible),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   W2: () => (/* binding */ isTrusted),
/* harmony export */   X3: () => (/* binding */ afterWord),
/* harmony export */   iZ: () => (/* binding */ blockQuote)
/* harmony export */ });
/** One that is never closed hides the rest of the text, if it starts its line. */
const HTML_COMMENT = /<!--(?:-?>|[^]*?-->)|^[ \t>*+-]{0,20}<!--[^]*/gm;
const CODE_OR_COMMENT = new RegExp(`(^(\`{3,}|~{3,})[^]*?^\\2|\`[^\`\\n]+\`)|${HTML_COMMENT.source}`, 'gm');
/** Characters that render as nothing, and can spell out a whole text. */
const INVISIBLE = /[\u{e0000}-\u{e01ef}\u200b\u2060-\u2064\ufeff]/gu;
/** Punctuation ends a word, unless it joins it to more of a name, as in `appeal.ts` or `appeal-form`. */
const WORD_END = /^[*_`"”]*(?:[.?!…]*[:,;!—–。，：]+[*_]*|[.?…]+(?=\p{Lu})|[.?…-]*[*_]*(?: +[:—–-]+(?= ))?(?=\s|$))/u;
/** A maintainer's text without its HTML comments. One that is written as code is shown on the page, and stays. */
function visible(text) {
    return normalized(text).replace(CODE_OR_COMMENT, '$1').trim();
}
/**
 * Text by someone without write access, as a quotation, which permits nothing. What looks like code may not be rendered
 * as such, so every HTML comment goes.
 */
function quoted(text) {
    return blockQuote(normalized(text).replace(HTML_COMMENT, '').trim());
}
/** Code or a program's output, whole, as a quotation. */
function blockQuote(text) {
    return text && `> ${normalized(text).replaceAll('\n', '\n> ')}`;
}
/** Anyone can write our markers, so they count only from a bot or from someone with write access. */
async function isTrusted(forge, { author }) {
    return author.bot || (author.login !== '' && (await forge.canWrite(author.login)));
}
/** Ours have a marker, whichever account's token posted them. One that a person quoted does not start its line. */
function isOurs({ body }) {
    return /^<!-- reflectdiff/m.test(body);
}
/** What follows a word and its punctuation, if the text starts with it. */
function afterWord(word, text) {
    const rest = text.slice(word.length);
    const end = text.slice(0, word.length).toLowerCase() === word.toLowerCase() && WORD_END.exec(rest);
    return end ? rest.slice(end[0].length).trim() : undefined;
}
function normalized(text) {
    return text.replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n').replace(INVISIBLE, '');
}


/***/ }),

/***/ 2235:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Uy: () => (/* binding */ wasDone),
/* harmony export */   ZV: () => (/* binding */ asReply),
/* harmony export */   h8: () => (/* binding */ hasReply),
/* harmony export */   u7: () => (/* binding */ replyTo)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2020);
/* harmony import */ var _patch_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5734);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4285);



/** How many lines from a thread an edit may be, and still be mentioned there. */
const NEAR = 3;
/** The distance of an insertion just before or after a thread's lines. Only this much or less counts as done. */
const TOUCHING = 0.5;
const REPLY = /^<!-- reflectdiff:reply v\d+ (\w+) (done|open) -->$/m;
/** Whether this is our reply, saying that a revision has met the thread. */
function wasDone({ body }) {
    return REPLY.exec(body)?.[2] === 'done';
}
function hasReply({ posts }, key) {
    return posts.some(({ body }) => REPLY.exec(body)?.[1] === key);
}
/** What was done for one of the threads, or why not. It claims only a change that was pushed. */
function replyTo(thread, threads, ending, key) {
    const { status, reason, headSha, changes = [], dropped = [] } = ending;
    const commit = status === 'changed' ? headSha : undefined;
    const pushed = commit ? changes : [];
    const distances = new Map([...pushed, ...dropped].map(change => [change, distanceOf(change, thread, threads)]));
    const least = Math.max(TOUCHING, Math.min(NEAR, ...distances.values()));
    const kept = pushed.filter(change => distances.get(change) <= least);
    const lost = dropped.filter(change => distances.get(change) <= least);
    const done = kept.length > 0 && lost.length === 0 && least === TOUCHING;
    let lead = `Done in ${commit}:`;
    if (least > TOUCHING)
        lead = `${commit} changes this file elsewhere. Please check whether that is enough:`;
    else if (!done)
        lead = `Partly done in ${commit}:`;
    const summaries = kept.map(({ summary }) => (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .brief */ .dh)(summary, 200));
    const text = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .sections */ .V0)(kept.length > 0 && (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .sections */ .V0)(lead, (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .bullets */ .e5)(summaries, 5)), lost.length > 0 && (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .sections */ .V0)('Not done. This was tried and dropped:', (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .bullets */ .e5)(lost.map(whyDropped), 5)), kept.length + lost.length === 0 &&
        (commit ? `Not done: ${commit} has no change for this thread.` : `Not done. ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .brief */ .dh)(reason, 500)}`));
    return asReply(text, key, done);
}
function asReply(text, key, done = false) {
    return `${text}\n\n<!-- reflectdiff:reply v1 ${key} ${done ? 'done' : 'open'} -->`;
}
function whyDropped({ summary, reason, scoreReason, stage }) {
    const unsaid = stage === 'score' && scoreReason && !reason.includes(scoreReason) ? ` ${scoreReason}` : '';
    return `${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .brief */ .dh)(summary, 200)}: ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .brief */ .dh)(reason + unsaid, 600)}`;
}
/** In lines. It is 0 for a change that names the thread, and infinite for one that belongs to another thread. */
function distanceOf(change, thread, threads) {
    const rivals = threads.filter(({ path }) => path === thread.path);
    const gap = ({ lines }, { first, last }) => lines ? Math.max(0, first - lines[1], lines[0] - last) : NEAR;
    const own = editedLines(change.diff).filter(edit => edit.path === thread.path && rivals.every(rival => gap(thread, edit) <= gap(rival, edit)));
    const byLines = Math.min(...own.map(edit => gap(thread, edit)));
    const mentions = `${change.summary}\n${change.why}`.match(/\bthreads? \d+(?:(?:,|,? and) \d+)*/gi) ?? [];
    const numbers = mentions.join(' ').match(/\d+/g) ?? [];
    const named = threads.filter(({ id }) => numbers.includes(String(id)));
    if (named.length === 0)
        return byLines;
    if (!named.includes(thread))
        return Infinity;
    // The words were written for the whole change, and the hunk that review took out may have been this thread's.
    return change.verdicts.some(({ decision }) => decision === 'ignore') ? byLines : 0;
}
function editedLines(diff) {
    return diff.split(/^(?=diff --git )/m).flatMap(file => {
        const path = (0,_patch_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .unquotePath */ .Pf)(/^--- (.*?)\t?$/m.exec(file)?.[1] ?? '').replace(/^a\//, '');
        return [...file.matchAll(/^@@ -(\d+).*\n((?:[ +\\-][^\n]*\n?)*)/gm)].flatMap(([, start, body = '']) => {
            const signs = body.split('\n').flatMap(line => (/^[ +-]/.test(line) ? line.charAt(0) : []));
            return [...signs.join('').matchAll(/[+-]+/g)].map(({ 0: run, index }) => {
                const first = Number(start) + signs.slice(0, index).filter(sign => sign !== '+').length;
                const removed = run.replaceAll('+', '').length;
                return removed > 0
                    ? { path, first, last: first + removed - 1 }
                    : { path, first: first - 0.5, last: first - 0.5 };
            });
        });
    });
}


/***/ }),

/***/ 1623:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gate: () => (/* binding */ gate),
  hearAppeal: () => (/* binding */ hearAppeal)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/report.ts
var report = __webpack_require__(8557);
// EXTERNAL MODULE: ./src/core/requests.ts
var requests = __webpack_require__(4657);
// EXTERNAL MODULE: ./src/core/saved-text.ts
var saved_text = __webpack_require__(9390);
// EXTERNAL MODULE: ./src/gate/diff.ts + 3 modules
var gate_diff = __webpack_require__(1293);
// EXTERNAL MODULE: ./src/core/scores.ts
var scores = __webpack_require__(1028);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/gate/covered.ts
var covered = __webpack_require__(2573);
// EXTERNAL MODULE: ./src/gate/parts.ts + 1 modules
var gate_parts = __webpack_require__(1958);
// EXTERNAL MODULE: ./src/gate/score.ts + 1 modules
var score = __webpack_require__(5100);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(4031);
;// CONCATENATED MODULE: ./src/gate/status.ts



const STATES = { passed: 'success', blocked: 'failure', error: 'error' };
const DESCRIPTION_LIMIT = 140;
const BLOCK = /^Score (?<score>[\d.]+)\/10(?<denied> stands on appeal)?.*?(?: \[(?<stamp>[\w-]+)\])?$/;
/** How the reason of a block starts, so that its status can be read back. */
function blockOpening({ score, denied }) {
    return `Score ${score}/10${denied ? ' stands on appeal' : ''}`;
}
async function blocksOn({ forge }, commits) {
    const statuses = await Promise.all([...new Set(commits)].map(commit => forge.statuses(commit)));
    return statuses.flat().flatMap(({ state, description }) => {
        const { score, denied, stamp } = BLOCK.exec(description)?.groups ?? {};
        return state === STATES.blocked && score ? { score: Number(score), denied: !!denied, stamp } : [];
    });
}
/**
 * Nobody can delete a status, as they can a comment. So a blocking status ends with a keyed hash of its score, its diff
 * and the appeals that were heard: a block from before an appeal does not stand after it.
 */
function stampOf({ seal }, score, { parts, appeals }) {
    return seal?.digest(JSON.stringify([score, parts.map(({ key }) => key), ...appeals.map(({ keys }) => keys)]));
}
/** Whether a status of the head, or of a commit with its files, tells of an appeal that was denied. */
async function wasDenied(pull, twins) {
    return (await blocksOn(pull, [pull.target.head, ...twins])).some(({ denied }) => denied);
}
/** Whether a status had blocked the head before this time. */
async function wasBlockedBefore({ forge, target }, time = Infinity) {
    return (await forge.statuses(target.head)).some(({ state, at = Infinity }) => state === STATES.blocked && at < time);
}
/**
 * The lowest score with which these very parts were blocked, by a status on the head or on a commit like it. A status
 * expires with the repository's logs, so those that the record has copied count too.
 */
async function earlierBlock(pull, judged, alike, copied) {
    if (!pull.seal)
        return undefined;
    const posted = await blocksOn(pull, [pull.target.head, ...alike]).catch((error) => {
        pull.notify({ type: 'warning', message: `Earlier statuses could not be checked: ${(0,errors/* messageOf */.bD)(error)}` });
        return [];
    });
    return [...copied, ...posted]
        .flatMap(({ score, stamp }) => (stamp && stamp === stampOf(pull, score, judged) ? { score, stamp } : []))
        .sort((a, b) => a.score - b.score)[0];
}
/** A pass that could not be posted is an error, since the merge would wait for it for ever. */
async function postVerdict(pull, verdict, judged) {
    const { forge, notify } = pull;
    const { status, score, reason } = verdict;
    const stamp = status === 'blocked' && score !== null && stampOf(pull, score, judged);
    const ending = stamp ? ` [${stamp}]` : '';
    const description = (0,core_text/* shorten */.ml)((0,report_escape/* plain */.pj)(reason), DESCRIPTION_LIMIT - ending.length) + ending;
    try {
        if (!(await forge.postStatus({ state: STATES[status], description }))) {
            const message = "The token may not post a status, so only this step's result has the verdict.";
            notify({ type: 'warning', message: `${message} Add \`statuses: write\` to the workflow's \`permissions\`.` });
        }
        return verdict;
    }
    catch (error) {
        const problem = `The status was not posted: ${(0,errors/* messageOf */.bD)(error)}`;
        if (status === 'passed')
            return { ...verdict, status: 'error', reason: problem };
        notify({ type: 'warning', message: problem });
        return verdict;
    }
}

;// CONCATENATED MODULE: ./src/gate/appeal.ts






/** The record has to fit in a comment. */
const MOST_APPEALS = 10;
const MOST_ANSWERED = 50;
const MOST_BLOCKED = 100;
const LONGEST_REASON = 2000;
const USED_UP = 'One appeal is heard for the same content, and this has had it.';
const UNSEEN = 'An appeal covers only what the gate had blocked when it was written, and this was blocked later. Read the verdict, and appeal again if you still want to.';
/** The appeals that were heard for parts that are still in the diff, oldest first. */
function appealsOn({ appeals = [] }, parts) {
    return appeals.filter(({ keys }) => parts.some(({ key }) => keys.includes(key)));
}
/**
 * Judges the blocked parts again with the appeal in view, if its author saw them and none was heard for them. `unheard`
 * says why not. `stored` is the record from before this run, and `twins` are commits with the head's files.
 */
async function hear(pull, gating, scoring, stored) {
    const { record, parts } = scoring;
    const { author, reason, key: request } = pull.appeal;
    if (record.answered?.includes(request))
        return { ...scoring, unheard: 'It was answered before, and an appeal counts once.' };
    const low = blockedParts(pull, scoring);
    // With no low score, the block rests on an earlier status, which does not say which part it was for.
    const blocked = low.length > 0 ? low : parts;
    const unappealed = blocked.filter(part => !wasHeard(part, record, gating));
    if (unappealed.length === 0)
        return unheard(pull, scoring, USED_UP);
    if (!record.appeals && (await wasDenied(pull, gating.twins))) {
        const denied = blocked.slice(0, MOST_BLOCKED).map(({ key }) => key);
        return unheard(pull, { ...scoring, record: { ...record, denied } }, USED_UP);
    }
    const open = await seenByAuthor(pull, unappealed, stored, record);
    if (open.length === 0)
        return unheard(pull, scoring, UNSEEN);
    const keys = open.map(({ key }) => key);
    const shortened = (0,core_text/* shorten */.ml)(reason, LONGEST_REASON);
    const again = await (0,score/* scoreDiff */.e)(gating, record, { keys, reason: shortened });
    // An appeal that an outage cut short is not used up.
    if (again.scored.failure !== null)
        return { ...again, record, fixed: scoring.fixed };
    const lost = new Set(blockedParts(pull, again).map(({ key }) => key));
    const [denied, granted] = [true, false].map(isLost => open.filter(({ key }) => lost.has(key) === isLost));
    const appeal = {
        ...{ author, reason: shortened, keys, paths: [...new Set(open.flatMap(gate_parts/* pathsOf */.wG))] },
        outcome: denied.length === 0 ? 'granted' : 'denied',
        granted: (0,covered/* linesOf */.Dx)(granted, gating.digest),
        denied: denied.flatMap(part => [...(0,covered/* substanceOf */.C6)(part, gating.digest).values()]),
    };
    const appeals = [...(record.appeals ?? []), appeal].slice(-MOST_APPEALS);
    return { ...again, fixed: scoring.fixed, record: answered(pull, { ...again.record, appeals }) };
}
/** Ends an appeal without a hearing. If its event is delivered again, it gets none then either. */
function unheard(pull, scoring, why) {
    return { ...scoring, record: answered(pull, scoring.record), unheard: why };
}
function answered({ appeal }, record) {
    return { ...record, answered: [...new Set([...(record.answered ?? []), appeal.key])].slice(-MOST_ANSWERED) };
}
/** The record, with the appeals that only the other one has, and the scores that they gave. */
function withAppealsOf(other, record) {
    const { appeals = [], answered = [] } = record;
    const requests = (other.answered ?? []).filter(key => !answered.includes(key));
    if (requests.length === 0)
        return record;
    const heard = (other.appeals ?? []).filter(({ keys }) => !appeals.some(known => known.keys[0] === keys[0]));
    const given = [...other.scores].filter(([key]) => heard.some(({ keys }) => keys.includes(key)));
    return {
        ...record,
        scores: new Map([...record.scores, ...given]),
        answered: [...requests, ...answered].slice(-MOST_ANSWERED),
        ...(heard.length > 0 && { appeals: [...appeals, ...heard].slice(-MOST_APPEALS) }),
    };
}
/** Notes, for each part that this run is the first to block, which comments were written before anyone could know. */
async function withBlocked(pull, scoring, stored) {
    const { record, scored } = scoring;
    if (scored.failure !== null)
        return record;
    const keys = blockedParts(pull, scoring)
        .slice(0, MOST_BLOCKED)
        .map(({ key }) => key);
    const known = keys.map(key => blockedAfter(key, stored, record));
    const comments = known.includes(undefined) ? await pull.forge.comments().catch(() => undefined) : [];
    const newest = comments?.reduce((most, { id }) => Math.max(most, id), 0) ?? Number.MAX_SAFE_INTEGER;
    return { ...record, blocked: Object.fromEntries(keys.map((key, index) => [key, known[index] ?? newest])) };
}
/** Nothing unless the part was blocked before this run, by the very score that it has now. */
function blockedAfter(key, stored, record) {
    if (!stored.scores.has(key) || stored.scores.get(key) !== record.scores.get(key))
        return undefined;
    return stored.blocked ? stored.blocked[key] : 0;
}
function blockedParts({ settings }, { parts, record }) {
    return parts.filter(({ key }) => !(0,scores/* meets */.D)(record.scores.get(key).score, settings.threshold));
}
function wasHeard(part, { appeals = [], scores, denied }, { digest }) {
    if (denied?.includes(part.key))
        return true;
    const substance = (0,covered/* substanceOf */.C6)(part, digest);
    const cited = scores.get(part.key).lines.flatMap(({ path }) => substance.get(path) ?? []);
    const marks = cited.length > 0 ? cited : [...substance.values()];
    return appeals.some(appeal => appeal.keys.includes(part.key) || marks.some(mark => appeal.denied?.includes(mark)));
}
/** A commit's date is whatever its author says, so the order of block and appeal comes from the forge. */
async function seenByAuthor(pull, parts, stored, record) {
    const { written } = pull.appeal;
    if (!written)
        return parts;
    if (written.head !== undefined && written.head !== pull.target.head)
        return [];
    const seen = parts.filter(({ key }) => (blockedAfter(key, stored, record) ?? Infinity) < (written.comment ?? Infinity));
    // A status outlasts the record, and is there without an `api-key`.
    return seen.length < parts.length && (await wasBlockedBefore(pull, written.at)) ? parts : seen;
}

// EXTERNAL MODULE: ./src/report/verdict.ts
var report_verdict = __webpack_require__(687);
// EXTERNAL MODULE: ./src/gate/record.ts
var gate_record = __webpack_require__(9690);
// EXTERNAL MODULE: ./src/gate/seal.ts
var gate_seal = __webpack_require__(8394);
;// CONCATENATED MODULE: ./src/gate/comment.ts





const COMMENT_LIMIT = 65_000;
const RECORD_LIMIT = 45_000;
/** The gate's one comment, and its record. A merge group only saves calls with it, so it can go on without. */
async function loadComment(pull) {
    if (!pull.target.queued)
        return findComment(pull, pull.notify);
    const none = { record: (0,gate_record/* emptyRecord */.F)() };
    return pull.target.number === undefined ? none : findComment(pull, pull.notify).catch(() => none);
}
/** Anyone can write our marker, so the author counts as well. */
async function findComment({ forge, seal }, notify) {
    const marked = (await forge.comments()).filter(({ body }) => body.startsWith(gate_seal/* COMMENT_MARKER */.JO));
    const viewer = marked.some(({ bot }) => !bot) ? await forge.viewer() : undefined;
    const opened = marked.map(comment => ({ comment, record: seal?.open(comment.body) }));
    const ours = opened.filter(({ comment }) => comment.bot || comment.author === viewer);
    // Some forges neither mark a bot nor say whose token it is. Then a record that opens shows which comment is ours.
    const vouched = viewer === undefined ? opened.find(({ record }) => record) : undefined;
    const found = ours.find(({ record }) => record) ?? ours[0] ?? vouched;
    if (found && !found.record && seal) {
        const message = "The record in the gate's comment was edited or made with another `api-key`, so it is ignored.";
        notify?.({ type: 'warning', message });
    }
    return { comment: found?.comment, record: found?.record ?? (0,gate_record/* emptyRecord */.F)() };
}
/** The comment belongs to the run of a newer head. Only the appeals are added, or a push during a hearing would buy another. */
async function saveAppeals(pull, heard) {
    try {
        const { comment, record } = await findComment(pull);
        const sealed = (0,gate_seal/* sealedRecordIn */.lB)(comment?.body ?? '');
        if (!comment || !sealed || !pull.seal)
            return;
        const { text } = pull.seal.close(withAppealsOf(heard, record), new Set(record.scores.keys()), RECORD_LIMIT);
        await pull.forge.writeComment(comment.id, comment.body.replace(sealed, text));
    }
    catch (error) {
        pull.notify({ type: 'warning', message: `The appeal was not saved in the gate's comment: ${(0,errors/* messageOf */.bD)(error)}` });
    }
}
async function saveComment(pull, { comment, record: own }, verdict, parts) {
    const { forge, seal, notify, settings } = pull;
    // An appeal has a job of its own, which may have ended since this run read the comment.
    const latest = comment && seal && (await findComment(pull).catch(() => undefined));
    const record = latest ? withAppealsOf(latest.record, own) : own;
    const warn = (message) => notify({ type: 'warning', message });
    // A run without the key, such as Dependabot's, must not wipe what a run with it stored.
    const untouched = { text: (0,gate_seal/* sealedRecordIn */.lB)(comment?.body ?? ''), complete: true };
    const { text, complete } = seal?.close(record, new Set(parts.map(({ key }) => key)), RECORD_LIMIT) ?? untouched;
    if (!complete)
        warn('The comment has no room for every score, so the highest will be judged again on the next run.');
    const shown = (0,report_verdict/* renderComment */.wQ)(verdict, COMMENT_LIMIT - text.length, settings);
    const body = `${gate_seal/* COMMENT_MARKER */.JO}\n${shown}\n\n${text}`.trimEnd();
    if (body === comment?.body)
        return;
    const consequence = 'so a rerun will ask the model again';
    try {
        if (await forge.writeComment(comment?.id, body))
            return;
        warn(`The token may not comment, ${consequence}. Add \`pull-requests: write\` to the workflow's \`permissions\`.`);
    }
    catch (error) {
        warn(`The comment was not saved, ${consequence}: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}

// EXTERNAL MODULE: ./src/gate/findings.ts
var findings = __webpack_require__(3365);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(4285);
;// CONCATENATED MODULE: ./src/gate/inline.ts




const MARKER = /^<!-- reflectdiff:suggestion v1 ([\w-]+) -->/;
/** Posts the suggestions that lie within the diff and were never posted. The comment has them all either way. */
async function postInline({ forge, seal, notify }, { suggestions, record }, parts) {
    const hunksOf = (path) => parts.flatMap(({ diffs }) => diffs.filter(diff => diff.path === path).flatMap(diff => diff.hunks));
    const anchored = suggestions.flatMap(placed => {
        if (record.posted.includes(placed.fingerprint))
            return [];
        const comment = inlineComment(placed, hunksOf);
        return comment ? [{ comment, fingerprint: placed.fingerprint }] : [];
    });
    if (anchored.length === 0)
        return record;
    const posted = [...record.posted];
    try {
        const existing = await forge.inlineComments();
        if (!existing && !seal)
            return record;
        const known = new Set(existing?.map(fingerprintIn));
        const fresh = anchored.filter(({ fingerprint }) => !known.has(fingerprint));
        if (fresh.length === 0)
            return record;
        const post = async (group) => {
            const result = await forge.postInline(group.map(({ comment }) => comment));
            // GitHub refuses a whole review when one of its comments is on a line that it does not accept.
            if (result === 'refused' && group.length > 1)
                for (const one of group)
                    await post([one]);
            else if (result === 'posted')
                posted.push(...group.map(({ fingerprint }) => fingerprint));
            else if (result === 'refused') {
                const { path, line } = group[0].comment;
                notify({ type: 'warning', message: `GitHub refused the inline suggestion at ${path}:${line}.` });
            }
        };
        await post(fresh);
    }
    catch (error) {
        notify({ type: 'warning', message: `The inline suggestions were not posted: ${(0,errors/* messageOf */.bD)(error)}` });
    }
    return { ...record, posted };
}
function fingerprintIn(body) {
    return MARKER.exec(body)?.[1];
}
/**
 * A suggestion as a comment that can be committed. GitHub takes one only if its lines are all in one hunk of the pull
 * request's diff, and committing it replaces exactly those lines.
 */
function inlineComment({ suggestion, diffs, fingerprint }, hunksOf) {
    const [diff] = diffs;
    if (!diff?.before || !diff.after || diffs.length > 1 || diff.before.encoding !== 'utf8')
        return undefined;
    const before = linesOf(diff.before.text);
    const after = linesOf(diff.after.text);
    const inDiff = (start, end) => hunksOf(diff.path).some(({ newStart, newLines }) => start + 1 >= newStart && end < newStart + newLines);
    let start = 0;
    let tail = 0;
    const most = Math.min(before.length, after.length);
    while (start < most && before[start] === after[start])
        start++;
    while (start + tail < most && before.at(-1 - tail) === after.at(-1 - tail))
        tail++;
    if (start + tail === before.length) {
        // An insertion needs a line to hang on. An edit of line endings alone has nothing to show.
        if (before.length === after.length)
            return undefined;
        if (start > 0 && inDiff(start - 1, start))
            start--;
        else if (tail > 0)
            tail--;
        else
            return undefined;
    }
    const end = before.length - tail;
    if (!inDiff(start, end))
        return undefined;
    const replacement = after.slice(start, after.length - tail).map(line => `${line}\n`);
    const text = replacement.join('');
    const block = text === '' ? '```suggestion\n```' : (0,report_escape/* fenced */.OF)(text, 'suggestion');
    // What had to be altered to be safe in a comment must not be offered for committing.
    if (!block.includes(text) || text.includes('\ufeff'))
        return undefined;
    const { summary, category, why, score } = suggestion;
    const body = (0,core_text/* sections */.V0)(`<!-- reflectdiff:suggestion v1 ${fingerprint} -->`, `**${(0,markdown/* brief */.dh)(summary, 200)}** (${(0,markdown/* brief */.dh)(category, 40)}, ${score}/10)`, (0,report_escape/* paragraph */.FY)(why), block);
    return { path: diff.path, startLine: start + 1, line: end, body };
}
function linesOf(text) {
    return text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/);
}

;// CONCATENATED MODULE: ./src/gate/override.ts


/** The override for this one head commit, if someone with write access gave it, and the record brought up to date. */
async function findOverride(pull, { record: stored, current, diff }) {
    const { target, forge, seal, notify } = pull;
    const label = pull.settings.overrideLabel;
    let record = stored;
    if (!label)
        return { record };
    const paths = (seal?.digest ?? gate_record/* plainDigest */.v)(JSON.stringify(diff?.files.map(({ path }) => path) ?? []));
    const labels = current?.labels ?? target.labels ?? (target.labelled ? [target.labelled.label] : []);
    const isSet = labels.some(name => sameLabel(name, label));
    if (target.queued) {
        const given = record.override;
        const holds = isSet && given && given.head === current?.head && given.paths === paths;
        return { record, override: holds ? { label, by: given.by } : undefined };
    }
    if (!isSet)
        return { record: { ...record, seen: { head: target.head, labelEvent: null }, override: undefined } };
    let problem;
    try {
        const { by, seen } = await whoSetItOnThisHead(pull, label, { record, current, diff });
        record = { ...record, seen };
        if (by && (await forge.canWrite(by))) {
            return { override: { label, by }, record: { ...record, override: { head: target.head, by, paths } } };
        }
        problem = by
            ? `was set by ${by}, who has no write access that the token can see, so it has no effect.`
            : 'was not set on this commit. To override again, remove it and set it again.';
    }
    catch (error) {
        problem = `could not be checked, so it has no effect: ${(0,errors/* messageOf */.bD)(error)}`;
    }
    notify({ type: 'warning', message: `The label "${label}" ${problem}` });
    return { record };
}
/** A commit's date is whatever its author says, so the order of label and push comes from what the gate saw itself. */
async function whoSetItOnThisHead({ target, forge }, label, { record: { seen, override }, current }) {
    if (target.labelled && sameLabel(target.labelled.label, label))
        return { by: target.labelled.by, seen };
    if (override?.head === target.head)
        return { by: override.by, seen };
    const event = await forge.labelEvent(label);
    const first = seen?.head === target.head ? seen : { head: target.head, labelEvent: target.opened ? null : (event?.id ?? null) };
    const stillHead = (current ?? target).head === target.head;
    return { by: stillHead && event?.id !== first.labelEvent ? event?.by : undefined, seen: first };
}
function sameLabel(one, other) {
    return one.toLowerCase() === other.toLowerCase();
}

// EXTERNAL MODULE: ./src/changes/candidate.ts
var candidate = __webpack_require__(5460);
// EXTERNAL MODULE: ./src/changes/hunks.ts
var hunks = __webpack_require__(5974);
// EXTERNAL MODULE: ./src/context/look-up.ts + 2 modules
var look_up = __webpack_require__(5455);
// EXTERNAL MODULE: ./src/judge/index.ts + 2 modules
var judge = __webpack_require__(7300);
// EXTERNAL MODULE: ./src/judge/request.ts + 1 modules
var request = __webpack_require__(1534);
// EXTERNAL MODULE: ./src/patch/index.ts + 44 modules
var patch = __webpack_require__(1561);
// EXTERNAL MODULE: ./src/write/admit.ts
var admit = __webpack_require__(8238);
// EXTERNAL MODULE: ./src/write/change-reply.ts
var change_reply = __webpack_require__(3942);
// EXTERNAL MODULE: ./src/gate/cut.ts
var cut = __webpack_require__(8871);
// EXTERNAL MODULE: ./src/gate/judge-parts.ts
var judge_parts = __webpack_require__(8551);
;// CONCATENATED MODULE: ./src/gate/suggest.ts















const MOST_SCORED = 60;
const MOST_SHOWN = 30;
/** In characters. A longer edit is a rewrite, not a suggestion. */
const LONGEST_DIFF = 6000;
/** Asks for improvements to the parts that have had none. No failure here reaches the verdict. */
async function suggest(gating, parts, stored) {
    const threshold = gating.settings.suggestionsThreshold;
    if (threshold === 'off')
        return { suggestions: [], record: stored };
    const record = await adviseOnNewParts(gating, parts, stored);
    const keys = new Set(parts.map(({ key }) => key));
    const shown = new Map();
    for (const { key, ...suggestion } of record.suggestions.toSorted((a, b) => b.score - a.score)) {
        if (!keys.has(key) || !(0,scores/* meets */.D)(suggestion.score, threshold) || shown.size === MOST_SHOWN)
            continue;
        // Placed again, since a push may have moved its lines or taken the advice.
        const edit = await place(gating, suggestion, suggestion.diff);
        if (!edit || shown.has(edit.fingerprint))
            continue;
        shown.set(edit.fingerprint, { ...edit, suggestion: { ...suggestion, ...located(edit.diffs) } });
    }
    return { suggestions: [...shown.values()], record };
}
async function adviseOnNewParts(gating, parts, record) {
    const { asker, settings, goal, diff, digest } = gating;
    const prompts = [asker.prompts.system('suggest'), asker.prompts.system('reflect-suggestions')];
    const adviser = digest(JSON.stringify([settings.model, prompts]));
    const sameAdviser = record.adviser === adviser;
    const fresh = parts.filter(({ key, diffs }) => !(sameAdviser && record.scores.get(key).advised) &&
        diffs.some(({ path, hunks }) => diff.editable.has(path) && hunks.length > 0));
    const message = `Looking for improvements to ${(0,core_text/* plural */.LS)(fresh.length, 'part')}.`;
    if (fresh.length > 0)
        asker.notify({ type: 'step', step: 'suggest', message });
    const failures = [];
    const failed = (error) => (failures.push(error), []);
    const replies = await (0,patch/* mapConcurrent */._k)((0,gate_parts/* batchesOf */.cS)(fresh, (0,request/* roomFor */.N_)(asker, goal)), judge_parts/* PARALLEL_REQUESTS */.le, async (batch) => failures.length > 0 ? [] : askForSuggestions(gating, batch).catch(failed));
    // Each reply is best first, so taking them in turns keeps the best of each.
    const inTurns = Array.from({ length: MOST_SCORED }, (_, rank) => replies.flatMap(reply => reply[rank] ?? []));
    const seen = new Set();
    const offered = inTurns.flat().filter(({ fingerprint }) => !seen.has(fingerprint) && seen.add(fingerprint));
    const scored = await scoreTogether(gating, offered.slice(0, MOST_SCORED)).catch(failed);
    if (failures.length > 0)
        asker.notify({ type: 'warning', message: `Some suggestions are missing: ${(0,errors/* messageOf */.bD)(failures[0])}` });
    // A part counts as advised even after a failure, so that a rerun makes no call.
    const asked = new Set(fresh.map(({ key }) => key));
    const scores = [...record.scores].map(([key, score]) => [key, { ...score, advised: asked.has(key) || (sameAdviser && score.advised) }]);
    return {
        ...record,
        adviser,
        scores: new Map(scores),
        suggestions: [...(sameAdviser ? record.suggestions : []), ...scored],
    };
}
async function askForSuggestions(gating, batch) {
    const { asker, goal } = gating;
    const subjects = batch.map((part, index) => (0,gate_parts/* subjectOfPart */.Nl)(part, index));
    const workspace = { files: gating.diff.head };
    const replies = await (0,request/* askAbout */.D2)(asker, { goal, subjects, workspace }, ({ user, limit }) => {
        const lookUp = (0,request/* judgesLookUps */.Ck)(asker, 'suggest', workspace, (0,look_up/* nothingSeen */.p)());
        return asker.model.ask({
            ...{ step: 'suggest', role: 'write', system: (0,request/* systemOf */.br)(asker, 'suggest'), user, limit },
            ...{ cache: asker.lookUps > 0, acceptsCutOff: true },
            parse: reply => (0,change_reply/* changesOrLookUp */.R0)(reply, lookUp),
        });
    });
    const offered = [];
    for (const { edit: text, ...description } of replies.flatMap(reply => reply.kind === 'changes' ? reply.changes : [])) {
        if (offered.length === MOST_SCORED)
            break;
        const edit = await place(gating, description, text);
        const part = edit && nearestPart(batch, located(edit.diffs));
        if (part)
            offered.push({ ...edit, key: part.key, description });
    }
    return offered;
}
/** All in one request, since importance is judged by comparison. */
async function scoreTogether({ asker, goal, diff }, offered) {
    if (offered.length === 0)
        return [];
    const subjects = offered.map(({ description, diffs }, index) => ({ id: `s${index + 1}`, description, diffs }));
    const scores = await (0,judge/* openJudge */.S)({ ...asker, workbench: undefined }, goal, 'reflect-suggestions').score({
        subjects,
        workspace: { files: diff.head },
    });
    const scored = offered.map(({ key, diffs, description: { summary, category, why } }, index) => {
        const text = { summary: (0,core_text/* shorten */.ml)(summary, 200), category: (0,core_text/* shorten */.ml)(category, 40), why: (0,core_text/* shorten */.ml)(why, 1000) };
        return { ...text, ...located(diffs), score: scores[index].score, key };
    });
    return scored.filter(({ score }) => score > 0);
}
/** Nothing unless the edit is admitted, and only changes lines of files that the pull request changes. */
async function place({ settings, diff }, description, edit) {
    const admitted = await (0,admit/* admit */.w4)({ settings }, (0,candidate/* emptyCandidate */.ny)(diff.head), (0,admit/* newChange */.rZ)('s', description), {
        edit,
        under: [],
        needs: [],
    });
    const [change] = 'kept' in admitted ? admitted.kept : [];
    if (!change?.files.every(({ path, before, after }) => before && after && diff.editable.has(path)))
        return undefined;
    const diffs = (0,patch/* diffFiles */.pm)(change.files);
    if (diffs.some(({ hunks }) => hunks.length === 0) || (0,patch/* formatPatch */.Gu)(diffs).length > LONGEST_DIFF)
        return undefined;
    const edits = JSON.stringify([diffs.map(({ path }) => path), (0,hunks/* editsOf */.t7)(change.files)]);
    return { diffs, fingerprint: (0,gate_record/* plainDigest */.v)(edits).slice(0, 16) };
}
function located(diffs) {
    const { path, hunks } = diffs[0];
    const { oldStart, lines } = hunks[0];
    return { path, line: Math.max(1, oldStart + lines.findIndex(line => line[0] !== ' ')), diff: (0,patch/* formatPatch */.Gu)(diffs) };
}
function nearestPart(parts, { path, line }) {
    const start = ({ diffs }) => diffs.find(diff => diff.path === path)?.hunks[0]?.newStart;
    const inFile = parts.filter(part => start(part) !== undefined);
    return inFile.findLast(part => start(part) <= line) ?? inFile[0];
}
/** Whether the edit replaces this line, or inserts next to it. */
function editsLine(diffs, { path, line }) {
    const file = diffs.find(diff => diff.path === path);
    const rows = file?.hunks.flatMap(cut/* rowsOf */.RO) ?? [];
    return rows.some(({ text, oldLine }, index) => {
        const isInserted = text.startsWith('+') && rows[index - 1]?.text.startsWith(' ') !== false;
        return (text.startsWith('-') && oldLine === line) || (isInserted && (oldLine === line || oldLine === line + 1));
    });
}

;// CONCATENATED MODULE: ./src/gate/verdict.ts



function unreadDiff(failure) {
    return { mergeBase: null, files: 0, parts: [], leftOut: [], unread: [], findings: [], failure };
}
/** The verdict follows from the scores alone. Only a maintainer's override outranks them. */
function decide(scored, circumstances) {
    const { head, threshold, override, appeal = null } = circumstances;
    const outcome = weigh(scored, circumstances);
    const verdict = { ...scored, ...outcome, head, threshold, override: null, appeal, fixed: [], suggestions: [] };
    if (!override || outcome.status === 'passed')
        return verdict;
    const despite = outcome.score === null ? 'without a score' : `despite a score of ${outcome.score}/10`;
    const reason = `Passed by ${override.by} with the label "${override.label}", ${despite}.`;
    return { ...verdict, status: 'passed', reason, override };
}
function weigh({ failure, parts, files }, { threshold, earlier, appeal }) {
    if (failure !== null)
        return { status: 'error', reason: failure, score: null };
    const score = (0,scores/* lowest */.$k)(parts);
    if (score === null) {
        const why = files === 0 ? 'the diff is empty' : `every change (${(0,core_text/* plural */.LS)(files, 'file')}) is left out by rule`;
        return { status: 'passed', reason: `There is nothing to score: ${why}.`, score };
    }
    const appealed = appeal && `by ${appeal.author} ("${(0,core_text/* shorten */.ml)((0,core_text/* oneLine */.TN)(appeal.reason), 60)}")`;
    if (!(0,scores/* meets */.D)(score, threshold)) {
        const { lines, paths } = parts[0];
        const place = (0,core_text/* shorten */.ml)((0,core_text/* oneLine */.TN)(lines[0] ? `${lines[0].path}:${lines[0].line}` : paths.join(', ')), 200);
        const rule = score === 0 ? 'never passes' : `is below the threshold of ${threshold}`;
        const denied = appeal?.outcome === 'denied';
        const reason = `${blockOpening({ score, denied })} ${denied ? `${appealed}, and ` : ''}${rule}, at ${place}.`;
        return { status: 'blocked', reason, score };
    }
    if (earlier !== undefined && !(0,scores/* meets */.D)(earlier, threshold)) {
        const reason = `${blockOpening({ score: earlier, denied: false })} stands, since an earlier run gave it to the same diff: push a fix.`;
        return { status: 'blocked', reason, score: earlier };
    }
    return {
        status: 'passed',
        reason: `Score ${score}/10 ${appealed ? `on appeal ${appealed} ` : ''}meets the threshold of ${threshold}.`,
        score,
    };
}

;// CONCATENATED MODULE: ./src/gate/index.ts












/** The record has to fit in a comment. */
const MOST_STANDING = 20;
/** diff → judge → verdict, then suggest → judge. Nothing is posted or stored for a local branch. */
async function gateBranch(gating, head) {
    const { scored, parts, record } = await (0,score/* scoreDiff */.e)(gating, (0,gate_record/* emptyRecord */.F)());
    const verdict = decide(scored, { head, threshold: gating.settings.threshold });
    if (scored.failure !== null)
        return verdict;
    // On a pull request, the fix for a fault is worth a suggestion, which can be committed. A terminal would say it twice.
    const faults = scored.parts.filter(({ score }) => !(0,scores/* meets */.D)(score, verdict.threshold));
    const withFault = (part) => {
        const { score, reason } = record.scores.get(part.key);
        const note = `The author has been told of this fault, so suggest nothing for it: ${reason}`;
        return (0,scores/* meets */.D)(score, verdict.threshold) ? part : { ...part, notes: [...part.notes, note] };
    };
    const { suggestions } = await suggest(gating, parts.map(withFault), record);
    const fresh = suggestions.filter(({ diffs }) => !faults.some(({ lines }) => lines.some(line => editsLine(diffs, line))));
    return { ...verdict, suggestions: fresh.map(({ suggestion }) => suggestion) };
}
/**
 * diff → judge → verdict → (appeal → verdict) → status, then suggest → judge → comments. A failure is a verdict too, and
 * is posted as one.
 */
async function gatePull(pull) {
    const { settings, target, forge, notify } = pull;
    const { stored, gating, ...first } = await scorePull(pull);
    let current = await forge.current();
    const { override, ...noted } = await findOverride(pull, { record: first.record, current, diff: gating?.diff });
    const conclude = async (scoring) => ({
        ...scoring,
        ...(await verdictOn(pull, scoring, { override, twins: gating?.twins })),
    });
    let scoring = await conclude({ ...first, ...noted });
    if (pull.appeal && gating && scoring.verdict.status === 'blocked') {
        scoring = await conclude(await hear(pull, gating, scoring, stored.record));
        current = await forge.current();
    }
    else if (pull.appeal && scoring.verdict.status === 'passed') {
        scoring = { ...scoring, ...unheard(pull, scoring, 'Nothing is blocked.') };
    }
    const { scored, parts } = scoring;
    let record = (0,findings/* withFixed */.HX)(scoring.record, target.head, scoring.fixed);
    let verdict = { ...scoring.verdict, unheard: scoring.unheard, fixed: record.fixed?.findings ?? [] };
    const moved = !target.queued && current !== undefined && current.head !== target.head;
    if (moved)
        notify({ type: 'warning', message: 'The pull request has a newer head, whose run will update the comment.' });
    // The status goes first, so that neither the time nor a failure of the suggestions holds it up.
    if (!settings.dryRun)
        verdict = await postVerdict(pull, verdict, { parts, appeals: appealsOn(record, parts) });
    if (moved && pull.appeal && !settings.dryRun)
        await saveAppeals(pull, record);
    if (target.queued || moved || !stored)
        return verdict;
    record = await withBlocked(pull, { ...scoring, record }, stored.record);
    const advice = gating && scored.failure === null ? await suggest(gating, parts, record) : { suggestions: [], record };
    verdict = { ...verdict, suggestions: advice.suggestions.map(({ suggestion }) => suggestion) };
    if (settings.dryRun)
        return verdict;
    await saveComment(pull, { ...stored, record: await postInline(pull, advice, parts) }, verdict, parts);
    return verdict;
}
/** The verdict of the scores, unless a status has blocked the same diff. `twins` are commits with the head's files. */
async function verdictOn(pull, { scored, parts, record, lookedAgain }, { override, twins = [] }) {
    const { target, settings } = pull;
    const appeals = appealsOn(record, parts);
    const last = appeals.at(-1);
    const appeal = last && { author: last.author, reason: last.reason, outcome: last.outcome };
    const circumstances = { head: target.head, threshold: settings.threshold, override, appeal };
    const verdict = decide(scored, circumstances);
    if (verdict.status !== 'passed' || verdict.score === null)
        return { verdict, record };
    // The commit before a push can have the same diff, and yet differ in a file that the judge read.
    const alike = [...twins, ...(target.before && !lookedAgain ? [target.before] : [])];
    const copied = lookedAgain ? [] : (record.standing ?? []);
    const earlier = await earlierBlock(pull, { parts, appeals }, alike, copied);
    const standing = earlier ? [earlier, ...copied.filter(({ stamp }) => stamp !== earlier.stamp)] : copied;
    return {
        verdict: decide(scored, { ...circumstances, earlier: earlier?.score }),
        record: { ...record, standing: standing.length > 0 ? standing.slice(0, MOST_STANDING) : undefined },
    };
}
/** Scores what the pull request's record does not know. After a failure, it gives whatever it had loaded. */
async function scorePull(pull) {
    let stored, gating, scoring;
    try {
        stored = await loadComment(pull);
        gating = await pull.open();
        scoring = await (0,score/* scoreDiff */.e)(gating, stored.record);
    }
    catch (error) {
        scoring = { scored: unreadDiff((0,errors/* messageOf */.bD)(error)), parts: [], fixed: [], record: stored?.record ?? (0,gate_record/* emptyRecord */.F)() };
    }
    const failure = scoring.scored.failure && [scoring.scored.failure, pull.hint].filter(Boolean).join(' ');
    return { ...scoring, scored: { ...scoring.scored, failure }, stored, gating };
}

// EXTERNAL MODULE: ./src/core/forge.ts
var forge = __webpack_require__(368);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 7 modules
var schemas = __webpack_require__(2311);
// EXTERNAL MODULE: ./src/core/outcome-schema.ts
var outcome_schema = __webpack_require__(3263);
;// CONCATENATED MODULE: ./src/github/event.ts



/** Forges differ in what they leave out, so only what the gate cannot do without is required. */
const maybe = (shape) => shape.optional().catch(undefined);
const event_name = maybe(schemas/* string */.YjP().min(1));
const repo = maybe(schemas/* object */.Ikc({ full_name: event_name }));
const user = maybe(schemas/* object */.Ikc({ login: schemas/* string */.YjP() }));
const pullShape = schemas/* object */.Ikc({
    number: maybe(schemas/* number */.aig()),
    html_url: event_name,
    user,
    labels: maybe(schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP() }))),
    head: schemas/* object */.Ikc({ sha: outcome_schema/* objectId */.Tu, ref: event_name, repo }),
    base: schemas/* object */.Ikc({ sha: maybe(outcome_schema/* objectId */.Tu), ref: event_name, repo }),
});
const eventShape = schemas/* object */.Ikc({
    action: event_name,
    number: maybe(schemas/* number */.aig()),
    before: maybe(outcome_schema/* objectId */.Tu),
    sender: user,
    label: maybe(schemas/* object */.Ikc({ name: schemas/* string */.YjP() })),
    pull_request: schemas/* unknown */.L5J().optional(),
    merge_group: schemas/* object */.Ikc({ head_sha: outcome_schema/* objectId */.Tu, head_ref: event_name, base_sha: maybe(outcome_schema/* objectId */.Tu), base_ref: event_name }).nullish(),
    workflow_run: schemas/* object */.Ikc({
        ...{ event: event_name, conclusion: event_name, run_started_at: event_name },
        ...{ head_sha: outcome_schema/* objectId */.Tu, head_branch: event_name, head_repository: repo },
    })
        .nullish(),
    repository: maybe(schemas/* object */.Ikc({ default_branch: event_name })),
});
/** What a workflow's event says should be gated. The title, the description and the comments are never taken from it. */
function gatedByEvent(payload) {
    const event = parse(eventShape, payload, "The workflow's event");
    if (event.workflow_run) {
        // Its `pull_requests` is empty for a fork, and can name the pull requests of other repositories.
        const { event: cause = 'pull_request', ...run } = event.workflow_run;
        const head = { sha: run.head_sha, repository: run.head_repository?.full_name, branch: run.head_branch };
        return {
            head: /^pull_request(_target)?$/.test(cause) ? head : undefined,
            startedAt: Date.parse(run.run_started_at ?? ''),
            awaitsApproval: run.conclusion === 'action_required',
            defaultBranch: event.repository?.default_branch,
        };
    }
    if (event.merge_group) {
        const { head_sha: head, head_ref: headRef, base_sha: base, base_ref: baseRef } = event.merge_group;
        const number = Number(/\/pr-(\d+)-[0-9a-f]+$/.exec(headRef ?? '')?.[1]) || undefined;
        return {
            target: { head, number, queued: true, opened: false },
            // The group's own base holds the entries ahead of it in the queue, which have runs of their own.
            ends: { head, headRef, base, baseBranch: base ? undefined : baseRef?.replace(/^refs\/heads\//, '') },
            branch: null,
            url: null,
            withoutSecrets: false,
        };
    }
    if (!event.pull_request)
        return undefined;
    const gated = gatedPull(event.pull_request, event.number);
    const { action, label, sender, before } = event;
    const labelled = action === 'labeled' && label && sender ? { label: label.name, by: sender.login } : undefined;
    return { ...gated, target: { ...gated.target, opened: action === 'opened', labelled, before } };
}
/** From a pull request as an event or the API has it. */
function gatedPull(payload, knownNumber) {
    const { head, base, labels, number = knownNumber, ...pull } = parse(pullShape, payload, 'The pull request');
    if (number === undefined)
        throw new errors/* Fault */.vC('The event does not give the number of its pull request.');
    if (!base.sha && !base.ref)
        throw new errors/* Fault */.vC(`Pull request ${number} names no base.`);
    const fork = base.repo !== undefined && head.repo?.full_name !== base.repo.full_name;
    return {
        target: { head: head.sha, number, queued: false, labels: labels?.map(label => label.name), opened: false },
        // The head's branch name is never fetched: for a fork, it would name another repository's branch.
        ends: { head: head.sha, headRef: `refs/pull/${number}/head`, base: base.sha, baseBranch: base.ref },
        branch: head.ref ?? null,
        url: pull.html_url ?? null,
        withoutSecrets: fork || pull.user?.login === 'dependabot[bot]',
    };
}
function parse(shape, payload, what) {
    const parsed = shape.safeParse(payload);
    if (parsed.success)
        return parsed.data;
    const fields = parsed.error.issues.map(({ path }) => path.join('.')).join(', ');
    throw new errors/* Fault */.vC(`${what} lacks a valid ${fields || 'body'}. Set \`pull-request\` to the number of the one to gate.`);
}

// EXTERNAL MODULE: ./src/github/client.ts
var client = __webpack_require__(6584);
// EXTERNAL MODULE: ./src/github/posts.ts
var posts = __webpack_require__(4956);
// EXTERNAL MODULE: ./src/github/shared.ts
var shared = __webpack_require__(1054);
;// CONCATENATED MODULE: ./src/github/gate.ts





const GATE_CONTEXT = 'reflectdiff/gate';
const READ = 'pull-requests: read';
const WRITE = 'pull-requests: write';
const PAGE = { per_page: 100 };
async function getPull({ octokit, name }, number) {
    return gatedPull((await (0,shared/* needing */.hB)(READ, octokit.rest.pulls.get({ ...name, pull_number: number }))).data, number);
}
/** Each with its time in milliseconds and the account that posted it, where the forge says. */
async function statusesOf({ octokit, name }, ref) {
    const listing = octokit.paginate(octokit.rest.repos.listCommitStatusesForRef, { ...name, ref, ...PAGE });
    const all = (await (0,shared/* needing */.hB)('statuses: read', (0,shared/* unless */.NJ)([403, 404, 422], listing))) ?? [];
    return all.map(({ context, state, description, created_at, creator, ...rest }) => ({
        context,
        // Gitea has another name for the state.
        state: state ?? rest.status,
        description: description ?? '',
        at: Date.parse(created_at) || undefined,
        by: creator?.login,
    }));
}
/** `url` is where a status links to. */
function createGateForge(api, { head, number = 0 }, url) {
    const { octokit, name } = api;
    const { issues, pulls, users } = octokit.rest;
    const issue = { ...name, issue_number: number };
    const pull = { ...name, pull_number: number };
    const comments = async () => {
        const all = await (0,shared/* needing */.hB)(READ, octokit.paginate(issues.listComments, { ...issue, ...PAGE }));
        return all.map(({ id, body, user }) => {
            const { login: author, bot } = (0,posts/* toAccount */.tf)(user);
            return { id, body: body ?? '', author, bot };
        });
    };
    return {
        comments,
        canWrite: login => (0,shared/* canWrite */._4)(api, login),
        async current() {
            if (number === 0)
                return undefined;
            // The event has said enough to go on without it.
            return (await getPull(api, number).catch(() => undefined))?.target;
        },
        async viewer() {
            const answer = await (0,shared/* needing */.hB)(READ, (0,shared/* unless */.NJ)([401, 403, 404], users.getAuthenticated()));
            return answer?.data.login;
        },
        async writeComment(id, body) {
            const write = async () => {
                const updated = id !== undefined && (await (0,shared/* unless */.NJ)([404], issues.updateComment({ ...name, comment_id: id, body })));
                if (!updated)
                    await (0,shared/* commentOnce */.ZD)(api, number, body);
            };
            if (await allowed((0,shared/* needing */.hB)(WRITE, write())))
                return true;
            // The refusal does not always name the lock.
            if ((await pulls.get(pull).catch(() => undefined))?.data.locked)
                throw new errors/* Fault */.vC(client/* LOCKED */.$2);
            return false;
        },
        postStatus: ({ state, description }) => allowed((0,shared/* postStatus */.jV)(api, { sha: head, context: GATE_CONTEXT, state, description, url })),
        statuses: async (commit) => (await statusesOf(api, commit)).filter(({ context }) => context === GATE_CONTEXT),
        async labelEvent(label) {
            const list = async () => (await (0,shared/* unless */.NJ)([404], octokit.paginate(issues.listEvents, { ...issue, ...PAGE }))) ??
                (0,shared/* unless */.NJ)([404], octokit.paginate(issues.listEventsForTimeline, { ...issue, ...PAGE }));
            const entries = ((await (0,shared/* needing */.hB)(READ, list())) ?? []);
            const sets = entries
                .filter(({ event, type, body }) => event === 'labeled' || (type === 'label' && body === '1'))
                .filter(entry => entry.label?.name?.toLowerCase() === label.toLowerCase());
            const last = sets.at(-1);
            const by = (last?.actor ?? last?.user)?.login;
            return by === undefined ? undefined : { id: String(last?.id ?? last?.created_at ?? sets.length), by };
        },
        async inlineComments() {
            const listing = octokit.paginate(pulls.listReviewComments, { ...pull, ...PAGE });
            return (await (0,shared/* needing */.hB)(READ, (0,shared/* unless */.NJ)([404, 405], listing)))?.map(({ body }) => body);
        },
        async postInline(inline) {
            const anchored = inline.map(({ path, startLine, line, body }) => {
                const range = startLine < line ? { start_line: startLine, start_side: 'RIGHT' } : {};
                return { path, line, side: 'RIGHT', ...range, body };
            });
            const body = 'Suggestions from Reflectdiff. They do not affect the verdict.';
            try {
                await pulls.createReview({ ...pull, commit_id: head, event: 'COMMENT', body, comments: anchored });
                return 'posted';
            }
            catch (error) {
                if ((0,client/* answered */.oQ)(error, 422))
                    return 'refused';
                if ((0,client/* answered */.oQ)(error, 403))
                    return 'forbidden';
                throw (0,client/* explain */.WE)(error, WRITE);
            }
        },
    };
}
async function allowed(write) {
    try {
        await write;
        return true;
    }
    catch (fault) {
        if ((0,client/* answered */.oQ)(fault.cause, 403))
            return false;
        throw fault;
    }
}

;// CONCATENATED MODULE: ./src/github/ended-run.ts
// Finds what to gate when another workflow has ended. It asks GitHub, and trusts nothing that the run wrote.




/**
 * After a pull request's own run, that pull request, if its head is still the run's commit. After any other run, those
 * that it pushed to with the workflow's token, for which GitHub starts no gate. Only pull requests into `base` count: a
 * status belongs to a commit, and a fork could otherwise earn it with a smaller diff against another branch.
 */
async function pullsAfter(api, { head, startedAt }, base) {
    const { octokit, name } = api;
    const repository = head ? head.repository : `${name.owner}/${name.repo}`;
    if (!repository)
        return [];
    const from = head?.branch && { head: `${repository.split('/')[0]}:${head.branch}` };
    const listing = octokit.paginate(octokit.rest.pulls.list, { ...name, state: 'open', base, ...from, per_page: 100 });
    const found = [];
    // Gitea ignores the filters.
    for (const pull of await (0,shared/* needing */.hB)('pull-requests: read', listing)) {
        if (pull.base.ref !== base || pull.head.repo?.full_name.toLowerCase() !== repository.toLowerCase())
            continue;
        // A busy repository has too many pull requests to ask for the statuses of each.
        const isUntouched = pull.user?.login !== forge/* WORKFLOW_ACCOUNT */.u && Date.parse(pull.updated_at) < startedAt;
        const isMeant = head ? pull.head.sha === head.sha : !isUntouched && (await awaitsGate(api, pull));
        if (isMeant)
            found.push(gatedPull(pull, pull.number));
    }
    return found;
}
async function awaitsGate(api, pull) {
    const statuses = await statusesOf(api, pull.head.sha);
    if (statuses.some(({ context, state }) => context === GATE_CONTEXT && state !== 'error'))
        return false;
    const proposal = statuses.find(({ context }) => context === forge/* PROPOSAL_STATUS */.I);
    if (!proposal)
        return pull.user?.login === forge/* WORKFLOW_ACCOUNT */.u;
    // An App's push has started the gate already.
    return proposal.by === forge/* WORKFLOW_ACCOUNT */.u || !proposal.by?.endsWith('[bot]');
}

// EXTERNAL MODULE: ./src/http/hosts.ts
var hosts = __webpack_require__(2327);
// EXTERNAL MODULE: ./src/repo/commit-files.ts
var commit_files = __webpack_require__(4041);
// EXTERNAL MODULE: ./src/repo/partial-clone.ts
var partial_clone = __webpack_require__(7293);
// EXTERNAL MODULE: ./src/repo/range.ts
var repo_range = __webpack_require__(1729);
// EXTERNAL MODULE: ./src/repo/remote.ts
var remote = __webpack_require__(1064);
// EXTERNAL MODULE: ./src/policy/index.ts
var policy = __webpack_require__(5086);
// EXTERNAL MODULE: ./src/repo/listing.ts
var listing = __webpack_require__(6540);
// EXTERNAL MODULE: ./src/repo/objects.ts
var objects = __webpack_require__(8960);
// EXTERNAL MODULE: ./src/repo/private-index.ts
var private_index = __webpack_require__(782);
// EXTERNAL MODULE: ./src/repo/repository.ts
var repo_repository = __webpack_require__(4198);
// EXTERNAL MODULE: ./src/repo/trees.ts
var trees = __webpack_require__(2749);
;// CONCATENATED MODULE: ./src/repo/uncommitted-tree.ts






/**
 * The tree that committing everything would give, or nothing when that is `head`'s own. It leaves out the work on a file
 * that a `.gptignore` on disk hides, since the rule may be as new as the file.
 */
async function uncommittedTree(repository, head) {
    const { git, root } = repository;
    const { tracked, untracked } = await (0,repo_repository/* listUncommitted */.CC)(git);
    if (tracked.length + untracked.length === 0)
        return undefined;
    const ignoreFiles = (0,listing/* ignoreFilesOnDisk */.ss)(root, [...(await (0,listing/* listWorktree */.SC)({ ...repository, prefix: '' })).keys()]);
    const { whyExcluded } = (0,policy/* createPolicy */.BV)({
        ...{ prefix: '', paths: [], exclude: [], protectedPaths: [] },
        ignoreFiles: ignoreFiles.filter(({ name }) => name === '.gptignore'),
    });
    // The working tree also differs in the files that git was told not to watch, which no commit would take.
    const wanted = new Set([...tracked, ...untracked].filter(path => !whyExcluded(path)));
    const entries = await (0,objects/* changedEntries */.bF)(git, head, await new trees/* Trees */.Y(repository, 'worktree').base());
    const lines = entries.flatMap(({ old, new: now }) => {
        const { mode, id, path } = now ?? { ...old, mode: '0' };
        return wanted.has(path) ? `${mode} ${id}\t${path}\0` : [];
    });
    if (lines.length === 0)
        return undefined;
    return (0,private_index/* writeTree */.W)(repository, async (index) => {
        const config = { 'core.sparseCheckout': 'false', 'index.sparse': 'false' };
        await index.git(['read-tree', head], { config });
        await index.git(['update-index', '-z', '--index-info'], { input: lines.join(''), config });
    });
}

// EXTERNAL MODULE: ./src/run/asker.ts
var run_asker = __webpack_require__(1159);
// EXTERNAL MODULE: ./src/run/destination.ts + 4 modules
var destination = __webpack_require__(3878);
// EXTERNAL MODULE: ./src/run/goal-file.ts
var goal_file = __webpack_require__(5553);
// EXTERNAL MODULE: ./src/run/request.ts + 8 modules
var run_request = __webpack_require__(4193);
// EXTERNAL MODULE: ./src/run/session.ts + 3 modules
var run_session = __webpack_require__(532);
;// CONCATENATED MODULE: ./src/run/gate.ts























/** Scores a pull request or a merge group. With neither, or with `local`, it scores the current branch against `base`. */
function gate({ local, ...options } = {}) {
    return (0,run_session/* withSession */.fQ)(options, async (session) => {
        const { settings } = session;
        if (!local && (0,run_request/* startsFromRequest */.T)(session)) {
            const appeal = (open) => hearAppeal(session, open, settings);
            const served = await (0,run_request/* serveRequest */.X)(session, !settings.dryRun, { appeal });
            // A job that follows a request names the pull request to score, and has the request's event.
            if (served.status !== 'skipped' || settings.pullRequest === undefined)
                return served;
        }
        return asGate(session, async () => {
            const repository = await (0,run_session/* repositoryFor */.cL)(session);
            const event = local ? undefined : await readEvent(session);
            if (local || (!event && settings.pullRequest === undefined))
                return gateLocally(session, repository);
            if (!event || 'target' in event)
                return gateOnForge(session, repository, event);
            return settings.pullRequest ? gateOnForge(session, repository) : gateAfter(session, repository, event);
        });
    });
}
/** Gates the pull request that an appeal was made on, as it is now. */
function hearAppeal(session, { request, repository }, { dryRun }) {
    const { author, words, issue, key, gesture } = request;
    const appeal = { author, reason: words, number: issue.number, key };
    if (gesture || session.env.GITHUB_ACTIONS === 'true') {
        const comment = gesture?.kind === 'comment' ? gesture.id : undefined;
        appeal.written = { at: gesture?.changedAt, comment, head: comment === undefined ? gesture?.head : undefined };
    }
    // With the `issue` input, `goal` held the appeal, and is no goal to judge by.
    const goal = gesture ? session.goal : undefined;
    const settings = { ...session.settings, pullRequest: appeal.number, dryRun, ...(!goal && { goalFile: undefined }) };
    return asGate(session, () => gateOnForge({ ...session, settings, goal }, repository, undefined, appeal));
}
async function asGate({ settings, signal }, work) {
    if (!settings.selfReflect) {
        throw new errors/* Fault */.vC('The gate is a score, so `self-reflect` cannot be false. Remove that input.');
    }
    const parts = await work();
    if (signal.aborted)
        throw new report/* Interrupted */.j$(signal.reason, { ...parts, score: null, gate: null });
    return parts;
}
async function gateLocally(session, repository) {
    const { git, head, branch } = repository;
    if (!head)
        throw new errors/* Fault */.vC('This repository has no commit yet, so there is nothing to compare with.');
    return (0,report/* goOnFrom */.US)({ headSha: head, branch: branch ?? null }, async () => {
        const { base } = session.settings;
        if (!base) {
            throw new errors/* Fault */.vC('There is nothing to gate. Give `base` for the current branch, or `pull-request` for a pull request.');
        }
        const range = await (0,repo_range/* localRange */.B6)(git, base, head);
        const tree = await uncommittedTree(repository, head);
        if (tree)
            session.notify({ type: 'step', step: 'gate', message: 'Uncommitted work is scored too.' });
        const gating = await openGating(session, repository, { ...range, head: tree ?? head }, { digest: gate_record/* plainDigest */.v, mayRun: true });
        return reportOn(await gateBranch(gating, head), gating.goal);
    });
}
/** Reads the diff, and from the base everything that shapes how it is judged. No file is read from the working tree. */
async function openGating(session, repository, range, { digest, mayRun }) {
    const { git, root, prefix } = repository;
    const { settings } = session;
    const asker = await (0,run_asker/* openAsker */.JC)(session, { root, prefix, read: path => (0,commit_files/* readGuidanceAt */.wq)(git, range.base, path) });
    await (0,partial_clone/* fetchChangedFiles */.i_)(git, range);
    const diff = await (0,gate_diff/* readDiff */.i)(repository, range, settings.exclude);
    const goal = await (0,goal_file/* goalAtBase */.Y)(session, repository, range);
    if (settings.modelCommands && !mayRun)
        session.notify({
            type: 'step',
            step: 'gate',
            message: 'This code may come from outside the repository, so the judge runs none of it.',
        });
    const workbench = settings.modelCommands && mayRun ? await gatesWorkbench(session, repository, diff.head.policy) : undefined;
    const run = workbench && ((command) => workbench.run(command, { before: range.mergeBase, after: range.head }));
    return { asker: { ...asker, workbench }, settings, goal, diff, workspace: { files: diff.head, run }, prefix, digest };
}
/** Most gates run nothing, and should not pay for loading the sandbox. */
async function gatesWorkbench(session, repository, policy) {
    const { openShell } = await Promise.all(/* import() */[__webpack_require__.e(214), __webpack_require__.e(320), __webpack_require__.e(119)]).then(__webpack_require__.bind(__webpack_require__, 6320));
    const { openWorkbench } = await Promise.all(/* import() */[__webpack_require__.e(214), __webpack_require__.e(450)]).then(__webpack_require__.bind(__webpack_require__, 9450));
    return openWorkbench(session, repository, await openShell(session, repository, 'gate'), policy);
}
async function readEvent({ env, settings }) {
    if (!env.GITHUB_EVENT_PATH)
        return undefined;
    try {
        return gatedByEvent(JSON.parse((0,saved_text/* readSavedText */.Z)(await (0,promises_.readFile)(env.GITHUB_EVENT_PATH))));
    }
    catch (error) {
        if (error instanceof errors/* Fault */.vC)
            throw error;
        if (settings.pullRequest !== undefined)
            return undefined;
        throw new errors/* Fault */.vC(`GITHUB_EVENT_PATH must name the event's JSON file: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}
/** Gates the pull requests that another workflow's run has left without a verdict, and reports on the worst. */
async function gateAfter(session, repository, run) {
    if (run.awaitsApproval)
        return { status: 'skipped', reason: "The pull request's runs wait for a maintainer's approval." };
    const api = await (0,destination/* openApi */.Nd)(session, repository);
    const base = session.settings.base ?? run.defaultBranch ?? (await remoteOf(session, repository).defaultBranch());
    const reports = [];
    for (const gated of await pullsAfter(api, run, base))
        reports.push(await gateOnForge(session, repository, gated));
    const reason = run.head
        ? `No open pull request into ${base} has ${run.head.sha.slice(0, 7)} as its head. A newer push has a run of its own.`
        : `The run that ended left no pull request into ${base} without a verdict.`;
    return reports.find(({ status }) => status !== 'passed') ?? reports[0] ?? { status: 'skipped', reason };
}
function remoteOf({ settings, env }, repository) {
    return (0,remote/* createRemote */.hh)(repository, { token: settings.githubToken, env });
}
/** Gates the pull request that `pull-request` names, or else the event's. */
async function gateOnForge(session, repository, event, appeal) {
    const { settings, env, notify, guard } = session;
    const { apiKey, pullRequest } = settings;
    const api = await (0,destination/* openApi */.Nd)(session, repository);
    // A review's event has the head from before the revision that it asked for.
    const isCurrent = pullRequest === event?.target.number && !(0,requests/* canCarryRequest */.T)(env.GITHUB_EVENT_NAME);
    const pinned = pullRequest === undefined || isCurrent ? event : undefined;
    const { target, ends, branch, url, withoutSecrets } = pinned ?? (await getPull(api, pullRequest));
    const pullRequestNumber = target.queued ? null : target.number;
    const seal = apiKey
        ? (0,gate_seal/* createSeal */.A1)(apiKey, `${api.name.owner}/${api.name.repo}#${target.number}`, guard.mask)
        : undefined;
    const unkeyed = !apiKey &&
        pinned &&
        env.GITHUB_EVENT_NAME !== 'workflow_run' &&
        (withoutSecrets || env.GITHUB_ACTOR === 'dependabot[bot]');
    const route = `Gate it on workflow_run, as the example gate.yml does, or dispatch a workflow with \`pull-request: ${target.number}\`.`;
    let goal = session.goal;
    const pull = {
        settings,
        target,
        appeal,
        forge: createGateForge(api, target, (0,hosts/* runUrlOf */.Qm)(env)),
        seal,
        notify,
        hint: unkeyed ? `Runs for a fork or for Dependabot get no secrets, so \`api-key\` is empty. ${route}` : undefined,
        async open() {
            if (!(0,run_asker/* hasEndpoint */.Ox)(session))
                throw new errors/* Fault */.vC(`There is no API key.${unkeyed ? '' : ' Set `api-key`.'}`);
            if (!seal) {
                const message = 'Without `api-key` the verdict cannot be stored safely, so a rerun asks the model again.';
                notify({ type: 'warning', message: `${message} If the endpoint needs no key, give any long secret.` });
            }
            const range = await (0,repo_range/* fetchRange */.sj)(repository.git, remoteOf(session, repository), ends);
            // A merge group does not say whose code it holds.
            const mayRun = !withoutSecrets && !target.queued;
            const twins = await (0,repo_range/* sameTreeCommits */.Fb)(repository.git, range);
            const gating = await openGating(session, repository, range, { digest: seal?.digest ?? gate_record/* plainDigest */.v, mayRun });
            goal = gating.goal;
            return { ...gating, twins };
        },
    };
    return (0,report/* goOnFrom */.US)({ headSha: target.head, branch, pullRequestNumber, pullRequestUrl: url }, async () => reportOn(await gatePull(pull), goal));
}
function reportOn(gate, goal) {
    return { status: gate.status, reason: gate.reason, score: gate.score, goal: goal ?? null, gate };
}


/***/ }),

/***/ 5553:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ goalAtBase)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);
/* harmony import */ var _core_saved_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9390);
/* harmony import */ var _repo_commit_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4041);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7038);





/** A goal file that the repository tracks is guidance like any other, which the diff must not rewrite. */
async function goalAtBase(session, repository, { base, head }) {
    const { goalFile } = session.settings;
    if (goalFile === undefined)
        return session.goal;
    const paths = [(0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(goalFile), (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(repository.root, repository.prefix, goalFile)].flatMap(path => (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .within */ .u)(repository.root, path) ?? []);
    for (const path of paths) {
        const file = await (0,_repo_commit_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readGuidanceAt */ .wq)(repository.git, base, path);
        if (file)
            return (0,_core_saved_text_js__WEBPACK_IMPORTED_MODULE_2__/* .readSavedText */ .Z)(file.bytes).trim();
        if (await repository.git.text(['ls-tree', head, '--', path])) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC(`goal-file names ${path}, which the base does not have. Merge it first, or use \`goal\`.`);
        }
    }
    return session.goal;
}


/***/ }),

/***/ 4193:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  X: () => (/* binding */ serveRequest),
  T: () => (/* binding */ startsFromRequest)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/requests.ts
var core_requests = __webpack_require__(4657);
// EXTERNAL MODULE: ./src/core/saved-text.ts
var saved_text = __webpack_require__(9390);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 7 modules
var schemas = __webpack_require__(2311);
// EXTERNAL MODULE: ./src/github/posts.ts
var github_posts = __webpack_require__(4956);
;// CONCATENATED MODULE: ./src/github/gesture.ts




const gesture_text = schemas/* string */.YjP().nullish();
const account = schemas/* object */.Ikc({ login: schemas/* string */.YjP(), type: schemas/* string */.YjP().optional() }).nullish();
const post = schemas/* object */.Ikc({ body: gesture_text, user: account, created_at: gesture_text, updated_at: gesture_text, submitted_at: gesture_text });
const remark = post.extend({ id: schemas/* number */.aig().optional(), in_reply_to_id: schemas/* number */.aig().nullish() }).nullish();
const issue = post.extend({ number: schemas/* number */.aig(), title: schemas/* string */.YjP().optional(), pull_request: schemas/* unknown */.L5J().optional() });
const eventShape = schemas/* object */.Ikc({
    action: schemas/* string */.YjP().optional(),
    sender: account,
    label: schemas/* object */.Ikc({ name: schemas/* string */.YjP() }).nullish(),
    issue: issue.nullish(),
    pull_request: issue.extend({ head: schemas/* object */.Ikc({ sha: gesture_text }).nullish() }).nullish(),
    comment: remark,
    review: remark,
});
/** The new comment, review or label that an event reports. A label's name is its `body`. */
function gestureIn(eventName, payload) {
    const { data: event, error } = eventShape.safeParse(payload);
    if (error) {
        const fields = error.issues.map(({ path }) => path.join('.')).join(', ');
        throw new errors/* Fault */.vC(`The workflow's event lacks a valid ${fields || 'body'}. Check GITHUB_EVENT_PATH.`);
    }
    const { action, kind } = core_requests/* REQUEST_EVENTS */.O[eventName];
    const subject = event.issue ?? (event.pull_request && { ...event.pull_request, pull_request: true });
    if (event.action !== action || !subject)
        return undefined;
    const issue = (0,github_posts/* toIssue */.N9)(subject);
    if (kind === 'label') {
        return { kind, issue, author: (0,github_posts/* toAccount */.tf)(event.sender), body: event.label?.name ?? '', changedAt: issue.changedAt };
    }
    const written = kind === 'review' ? event.review : event.comment;
    if (!written)
        return undefined;
    const thread = kind === 'review-comment' ? (written.in_reply_to_id ?? written.id) : undefined;
    return { ...(0,github_posts/* toPost */.iR)(written), kind, issue, thread, head: event.pull_request?.head?.sha ?? undefined };
}

// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(481);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(7075);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/github/shared.ts
var shared = __webpack_require__(1054);
;// CONCATENATED MODULE: ./src/github/logs.ts






const MOST_JOBS = 4;
const LONGEST_LINE = 500;
/** The jobs that failed in each workflow's newest run on a commit. Their logs share `room` characters. */
async function failedJobs({ octokit, name }, head, room) {
    const { actions } = octokit.rest;
    const page = { ...name, per_page: 100 };
    // A forge without Actions has no such routes, and a log is gone once it has expired.
    const read = (work) => (0,shared/* needing */.hB)('actions: read', (0,shared/* unless */.NJ)([404, 410], work));
    const runs = (await read(actions.listWorkflowRunsForRepo({ ...page, head_sha: head })))?.data.workflow_runs ?? [];
    const failed = [];
    for (const [newest] of (0,core_text/* groupBy */.$z)(runs, run => `${run.workflow_id} ${run.event}`).values()) {
        const { id, event, conclusion, run_attempt: attempt = 1 } = newest;
        if (conclusion === 'success' || conclusion === 'skipped' || (0,core_requests/* canCarryRequest */.T)(event))
            continue;
        const attemptOf = { ...page, run_id: id, attempt_number: attempt };
        const jobs = (await read(octokit.paginate(actions.listJobsForWorkflowRunAttempt, attemptOf))) ?? [];
        failed.push(...jobs.filter(job => job.conclusion === 'failure' || job.conclusion === 'timed_out'));
    }
    // The jobs of a matrix mostly fail alike, so one of each comes first.
    const firsts = [...(0,core_text/* groupBy */.$z)(failed, job => `${job.run_id} ${job.name.replace(/ \(.*/, '')}`).values()];
    const chosen = [...new Set([...firsts.map(([job]) => job), ...failed])].slice(0, MOST_JOBS);
    return Promise.all(chosen.map(async (job) => {
        const request = { parseSuccessResponseBody: false };
        const log = await read(actions.downloadJobLogsForWorkflowRun({ ...name, job_id: job.id, request }));
        const text = log ? await endOf(log.data, room / chosen.length) : 'Its log is gone.';
        return { name: job.name, log: text };
    }));
}
/** The lines that lead up to a log's last error. What follows that is the runner cleaning up. */
async function endOf(log, room) {
    const lines = [];
    let size = 0;
    let atError;
    for await (const raw of (0,external_node_readline_.createInterface)({ input: external_node_stream_.Readable.from(log), crlfDelay: Infinity })) {
        const line = (0,external_node_util_.stripVTControlCharacters)(raw).replace(/^\ufeff?\d{4}-\d\d-\d\dT[\d:.]+Z ?/, '');
        const text = (0,core_text/* shorten */.ml)(line.replace(/^##\[\w+\]/, ''), LONGEST_LINE);
        if (!text.trim())
            continue;
        lines.push(text);
        size += text.length + 1;
        while (size > room && lines.length > 1)
            size -= lines.shift().length + 1;
        if (line.startsWith('##[error]'))
            atError = [...lines];
    }
    return (atError ?? lines).join('\n');
}

;// CONCATENATED MODULE: ./src/github/threads.ts



const THREADS = `query ($owner: String!, $repo: String!, $number: Int!, $cursor: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      reviewThreads(first: 100, after: $cursor) {
        pageInfo { hasNextPage endCursor }
        nodes {
          isResolved path line startLine diffSide
          comments(first: 100) {
            nodes { fullDatabaseId databaseId body diffHunk createdAt lastEditedAt author { __typename login } }
          }
        }
      }
    }
  }
}`;
/** How a server says that it has no such route. */
const ABSENT = [404, 405, 501];
function createThreads(api, number) {
    const { octokit, name } = api;
    const { pulls } = octokit.rest;
    const pull = { ...name, pull_number: number };
    async function submittedReviews() {
        const all = await (0,shared/* unless */.NJ)(ABSENT, octokit.paginate(pulls.listReviews, { ...pull, per_page: 100 }));
        return all?.filter(({ state }) => state !== 'PENDING') ?? [];
    }
    /** GitHub's REST API does not say which threads are resolved. */
    async function fromGraphql(cursor) {
        const { repository } = await (0,shared/* askGraphql */.jQ)(api, THREADS, { ...name, number, cursor });
        const { nodes, pageInfo } = repository.pullRequest.reviewThreads;
        const open = nodes.filter(node => !node.isResolved && node.comments.nodes.length > 0).map(toThread);
        return pageInfo.hasNextPage ? [...open, ...(await fromGraphql(pageInfo.endCursor))] : open;
    }
    /** Gitea has no GraphQL. There, the comments on one line make a thread, and the first says if it is resolved. */
    async function fromReviews() {
        const comments = [];
        for (const { id } of await submittedReviews()) {
            const { data } = await pulls.listCommentsForReview({ ...pull, review_id: id });
            comments.push(...data);
        }
        comments.sort((a, b) => a.id - b.id);
        const byLine = (0,core_text/* groupBy */.$z)(comments, each => `${each.position} ${each.original_position} ${each.path}`);
        return [...byLine.values()].flatMap((members) => {
            const { id, path, position, resolver, diff_hunk: hunk } = members[0];
            const lines = position > 0 ? [position, position] : undefined;
            return resolver ? [] : [{ id, path, lines, hunk, posts: members.map(github_posts/* toPost */.iR) }];
        });
    }
    async function reply({ id, path, lines }, body) {
        if (await (0,shared/* unless */.NJ)(ABSENT, pulls.createReplyForReviewComment({ ...pull, comment_id: id, body })))
            return;
        // Gitea has no route for a reply. The nearest thing is a new comment on the same line.
        const comment = { path, body, new_position: lines?.[1] };
        await pulls.createReview({ ...pull, event: 'COMMENT', comments: [comment] });
    }
    return {
        threads: async () => (await (0,shared/* needing */.hB)('pull-requests: read', (0,shared/* unless */.NJ)(ABSENT, fromGraphql()))) ??
            (0,shared/* needing */.hB)('pull-requests: read', fromReviews()),
        reviews: async () => (await (0,shared/* needing */.hB)('pull-requests: read', submittedReviews()))
            .filter(({ state, dismissed }) => state !== 'DISMISSED' && !dismissed)
            .map(github_posts/* toPost */.iR),
        reply: (thread, body) => (0,shared/* needing */.hB)('pull-requests: write', reply(thread, body)),
    };
}
function toThread({ path, line, startLine, diffSide, comments: { nodes } }) {
    const posts = nodes.map(({ body, author, ...node }) => (0,github_posts/* toPost */.iR)({
        ...{ id: Number(node.fullDatabaseId ?? node.databaseId), body },
        ...{ user: { login: author?.login, type: author?.__typename } },
        ...{ created_at: node.createdAt, updated_at: node.lastEditedAt },
    }));
    const lines = line && diffSide !== 'LEFT' ? [startLine ?? line, line] : undefined;
    return { id: posts[0].id, path, lines, hunk: nodes[0].diffHunk || undefined, posts };
}

;// CONCATENATED MODULE: ./src/github/requests.ts





function createRequestForge(api, number, isPull = false) {
    const { octokit, name } = api;
    const { issues, reactions } = octokit.rest;
    const issue = { ...name, issue_number: number };
    const scope = () => (isPull ? 'pull-requests' : 'issues');
    return {
        ...createThreads(api, number),
        canWrite: (0,shared/* writersOf */.kO)(api),
        failedJobs: (head, room) => failedJobs(api, head, room),
        async issue() {
            const answer = await (0,shared/* needing */.hB)('issues: read', (0,shared/* unless */.NJ)([404, 410], issues.get(issue)));
            if (!answer) {
                throw new errors/* Fault */.vC(`${name.owner}/${name.repo} has no issue or pull request ${number} that the token may read. Check \`issue\`, and add \`issues: read\` to the workflow's \`permissions\`.`);
            }
            const found = (0,github_posts/* toIssue */.N9)(answer.data);
            isPull = found.isPull;
            return found;
        },
        async comments() {
            const listing = octokit.paginate(issues.listComments, { ...issue, per_page: 100 });
            return (await (0,shared/* needing */.hB)(`${scope()}: read`, listing)).map(github_posts/* toPost */.iR);
        },
        async labels() {
            const listing = octokit.paginate(issues.listEvents, { ...issue, per_page: 100 });
            return ((await (0,shared/* needing */.hB)('issues: read', (0,shared/* unless */.NJ)([404], listing))) ?? []).flatMap(({ event, actor, ...rest }) => event === 'labeled' && 'label' in rest
                ? (0,github_posts/* toPost */.iR)({ user: actor, body: rest.label.name, created_at: rest.created_at })
                : []);
        },
        async react(gesture) {
            const content = 'eyes';
            const comment = { ...name, comment_id: gesture?.id ?? 0, content };
            const send = () => {
                if (gesture?.kind === 'comment')
                    return reactions.createForIssueComment(comment);
                if (gesture?.kind === 'review-comment')
                    return reactions.createForPullRequestReviewComment(comment);
                return reactions.createForIssue({ ...issue, content });
            };
            await (0,shared/* needing */.hB)(`${scope()}: write`, send());
        },
        comment: body => (0,shared/* needing */.hB)(`${scope()}: write`, (0,shared/* commentOnce */.ZD)(api, number, body)),
    };
}

// EXTERNAL MODULE: ./src/http/hosts.ts
var hosts = __webpack_require__(2327);
// EXTERNAL MODULE: ./src/publish/destination.ts
var destination = __webpack_require__(63);
// EXTERNAL MODULE: ./src/requests/text.ts
var requests_text = __webpack_require__(6763);
;// CONCATENATED MODULE: ./src/requests/recognize.ts


/** The request that a comment, a review or a label makes. Whether its author has write access is still to be checked. */
function requestBy(gesture, trigger) {
    const { kind, body, author, issue } = gesture;
    if (author.bot || !author.login || (0,requests_text/* isOurs */.MU)(gesture))
        return undefined;
    const said = kind === 'label' ? labelWords(trigger, body) : (0,requests_text/* afterWord */.X3)(trigger, (0,requests_text/* visible */.RK)(body));
    if (said === undefined)
        return undefined;
    const reason = appealIn(said);
    const key = keyOf([kind, gesture.id, gesture.changedAt, said]);
    return { issue, author: author.login, words: reason ?? said, isAppeal: reason !== undefined, gesture, key };
}
/** The request that the `issue` input makes. `run` tells one workflow run from another. */
function requestFor(issue, author, goal = '', run = '') {
    const reason = issue.isPull ? appealIn(goal) : undefined;
    return { issue, author, words: reason ?? goal, isAppeal: reason !== undefined, key: keyOf([run, goal]) };
}
/** Whether a workflow's condition would start a job for it, which may then have taken a request's place in the queue. */
function mentions({ kind, body }, trigger) {
    return kind === 'label'
        ? labelWords(trigger, body) === ''
        : (0,requests_text/* visible */.RK)(body).toLowerCase().startsWith(trigger.toLowerCase());
}
/** The reason, if the words are an appeal. */
function appealIn(words) {
    return (0,requests_text/* afterWord */.X3)('appeal', words.replace(/^(?:(?:I|we|please) )?[*_`"“]*/i, ''));
}
function labelWords(trigger, label) {
    return label.toLowerCase() === trigger.replace(/^\//, '').toLowerCase() ? '' : undefined;
}
function keyOf(facts) {
    return (0,external_node_crypto_.createHash)('sha256').update(JSON.stringify(facts)).digest('hex').slice(0, 16);
}

// EXTERNAL MODULE: ./src/core/report.ts
var report = __webpack_require__(8557);
// EXTERNAL MODULE: ./src/report/changes.ts
var report_changes = __webpack_require__(9059);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(4031);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(4285);
// EXTERNAL MODULE: ./src/report/validation.ts
var report_validation = __webpack_require__(7715);
// EXTERNAL MODULE: ./src/requests/threads.ts
var requests_threads = __webpack_require__(2235);
;// CONCATENATED MODULE: ./src/requests/answer.ts









const COMMENT_LIMIT = 60_000;
const ANSWER = /^<!-- reflectdiff:answer v\d+ (\w+) -->$/m;
/** Our answers among the comments, each with the key of its request and its time. */
async function answersIn(forge, comments) {
    const answers = [];
    for (const post of comments) {
        const key = ANSWER.exec(post.body)?.[1];
        if (key && (await (0,requests_text/* isTrusted */.W2)(forge, post)))
            answers.push({ key, at: post.createdAt ?? 0 });
    }
    return answers;
}
/** Marks an answer that does not finish its request, such as an error's, so that running the job again still works. */
function unfinishedKey(key) {
    return keyOf([key, 'unfinished']);
}
/** Replies in each thread, and tells each asker how the run ended. A failure is a warning, since the work stands. */
async function answer({ request, forge, runUrl, notify }, { threads = [], notes = [], ...ending }, finished) {
    const warn = (what) => (error) => notify({ type: 'warning', message: `${what}: ${(0,errors/* messageOf */.bD)(error)}` });
    const { earlier = [], words } = request;
    const text = answerText(request, ending);
    // The answer to a question says nothing of the threads in which it was not asked.
    const mayBeQuestion = ending.status === 'no-change' && !!words;
    const askedIn = [...earlier, request].map(({ gesture }) => gesture?.thread);
    for (const thread of finished ? threads : []) {
        if ((0,requests_threads/* hasReply */.h8)(thread, request.key) || (mayBeQuestion && !askedIn.includes(thread.id)))
            continue;
        const reply = mayBeQuestion ? (0,requests_threads/* asReply */.ZV)(text, request.key) : (0,requests_threads/* replyTo */.u7)(thread, threads, ending, request.key);
        await forge.reply(thread, reply).catch(warn('A thread was not answered'));
    }
    async function post({ key }, ...parts) {
        const marker = `<!-- reflectdiff:answer v1 ${finished ? key : unfinishedKey(key)} -->`;
        const footer = runUrl && `<sub>${(0,markdown/* link */.nf)('Workflow run', runUrl)}</sub>`;
        await forge.comment((0,core_text/* sections */.V0)(...parts, footer, marker)).catch(warn('The request was not answered'));
    }
    const quote = (each) => each.words && `> ${(0,markdown/* brief */.dh)(each.words, 200)}`;
    for (const each of earlier) {
        await post(each, quote(each), '**This request was taken together with a later one.** The outcome is below.');
    }
    const lacking = notes.map(note => `⚠️ ${(0,markdown/* brief */.dh)(note, 600)}`);
    await post(request, request.refusal ? quote(request) : '', text, ...lacking);
}
function answerText({ issue, isAppeal }, ending) {
    const { status, headSha, pullRequestNumber, pullRequestUrl, pullRequestOperation } = ending;
    const { changes = [], dropped = [], validation } = ending;
    const reason = (0,markdown/* brief */.dh)(ending.reason, 1000);
    const name = `pull request ${pullRequestNumber}`;
    const pull = pullRequestUrl ? (0,markdown/* link */.nf)(name, pullRequestUrl) : name;
    if (isAppeal) {
        const { appeal, unheard, parts } = ending.gate ?? {};
        if (!appeal || unheard || status === 'error')
            return `**The appeal was not heard${status === 'skipped' ? ' here' : ''}.** ${unheard ? `${unheard} ` : ''}${reason}`;
        return (0,core_text/* sections */.V0)(`**The appeal was ${appeal.outcome}.** ${reason}`, status === 'blocked' && (0,markdown/* brief */.dh)(parts?.[0]?.reason ?? '', 500));
    }
    if (status === 'no-change')
        return (0,core_text/* sections */.V0)((0,report_escape/* paragraph */.FY)(ending.reason), '_No file was changed._');
    if (status === 'changed' && !issue.isPull) {
        return `**${pullRequestOperation === 'created' ? 'Opened' : 'Updated'} ${pull}.** ${reason}`;
    }
    if (status === 'changed') {
        const commit = pullRequestUrl ? (0,markdown/* link */.nf)(headSha.slice(0, 7), `${pullRequestUrl}/commits/${headSha}`) : headSha;
        const blocks = [`**Pushed ${commit}.** ${reason}`, (0,report_changes/* findingsBlock */.k5)(changes), ...(0,report_changes/* changeBlocks */.xp)(changes)];
        return (0,markdown/* fit */.Uj)([...blocks, (0,report_changes/* droppedBlock */.iL)(dropped)], COMMENT_LIMIT);
    }
    const lead = status === 'error' && headSha ? `Pushed ${headSha}, but did not finish` : 'Nothing was pushed';
    // Changes that passed are kept here, since the job's files go with its runner.
    const unpushed = headSha ? [] : changes.map(({ summary, diff }) => (0,report_escape/* details */.zH)((0,markdown/* brief */.dh)(summary, 200), (0,report_escape/* fenced */.OF)(diff, 'diff')));
    return (0,markdown/* fit */.Uj)([
        `**${lead}.** ${reason}${pullRequestNumber && !issue.isPull ? ` See ${pull}.` : ''}`,
        unpushed.length > 0 ? 'These changes had passed:' : '',
        ...unpushed,
        (0,report_changes/* droppedBlock */.iL)(dropped, { open: true }),
        (0,report_changes/* attemptBlock */.JD)({ attempt: ending.attempt ?? null, attemptPath: ending.attemptPath ?? null }),
        status === 'validation-failed' && validation
            ? (0,report_validation/* validationBlock */.Po)({ last: validation, failed: [], base: ending.baseValidation })
            : '',
    ], COMMENT_LIMIT);
}

;// CONCATENATED MODULE: ./src/requests/serve.ts




const NOT_FOR_GATE = 'The request is no appeal on a pull request, so it is not for the gate.';
const LEFT_TO_GATE = 'An appeal is left to a job in mode gate with the same trigger. If the workflow has one, it answers separately.';
/** Serves each request in turn, even after one has failed. The run ends as the request for work does, or else the last. */
async function serveAll(serving, requests) {
    let ending = Promise.resolve((0,destination/* skipped */.h)(NOT_FOR_GATE));
    let worked = false;
    for (const request of requests.filter(({ isAppeal }) => isAppeal || serving.work)) {
        const served = serve(serving, request);
        await Promise.allSettled([served]);
        if (request.earlier || !worked)
            ending = served;
        worked ||= !!request.earlier;
    }
    return ending;
}
/** react → work → answer */
async function serve(serving, request) {
    const { forge, writes, notify, signal } = serving;
    const handle = request.isAppeal ? serving.appeal : serving.work;
    async function tell({ threads, notes, ...ending }, finished = ending.status !== 'error') {
        if (writes && !request.answered)
            await answer({ ...serving, request }, { ...ending, threads, notes }, finished);
        return ending;
    }
    for (const { gesture } of writes ? [...(request.earlier ?? []), request] : []) {
        await forge.react(gesture).catch((error) => {
            notify({ type: 'warning', message: `The request got no reaction: ${(0,errors/* messageOf */.bD)(error)}` });
        });
    }
    if (request.failure)
        return tell({ status: 'error', reason: request.failure });
    const refusal = request.refusal ?? whyNoAppeal(request, serving.trigger);
    if (refusal)
        return tell((0,destination/* skipped */.h)(refusal));
    if (!handle)
        return tell((0,destination/* skipped */.h)(LEFT_TO_GATE), false);
    const result = await handle({ ...serving, request }).catch(async (error) => {
        const reason = signal.aborted ? 'The run was cancelled.' : (0,errors/* messageOf */.bD)(error);
        await tell({ ...(error instanceof report/* Interrupted */.j$ && error.done), status: 'error', reason });
        throw error;
    });
    return tell(result);
}
function whyNoAppeal({ isAppeal, issue, words }, trigger = '') {
    if (!isAppeal)
        return undefined;
    if (!issue.isPull)
        return 'An appeal belongs on the pull request that the gate blocked.';
    return words ? undefined : `An appeal needs a reason: \`${`${trigger} appeal REASON`.trim()}\`.`;
}

;// CONCATENATED MODULE: ./src/requests/waiting.ts





/** In milliseconds. An older request was never waiting for a job, and its author no longer expects an answer. */
const LONGEST_WAIT = 24 * 3600_000;
/** In milliseconds. A review and its comments are submitted together, and their times can differ by this much. */
const SAME_REVIEW = 1000;
const SUPERSEDED = 'A newer request has been answered since this one.';
/**
 * The requests that an event's job must serve, oldest first. This is the one place that decides who may ask.
 *
 * GitHub keeps one waiting job in a concurrency group, and cancels it when another arrives, even a stranger's. So each
 * job serves the event's own request and every earlier one that has no answer. Those for work become one request.
 */
async function waitingRequests(forge, event, trigger, goal) {
    const own = await permitted(forge, event, trigger);
    return unanswered(forge, event, own, trigger).then(waiting => (typeof waiting === 'string' ? waiting : together(waiting, goal)), 
    // Nothing is known of the earlier answers, so no work is done, but the asker hears of the failure.
    (error) => (own ? [{ ...own, failure: (0,errors/* messageOf */.bD)(error) }] : Promise.reject(error)));
}
async function permitted(forge, gesture, trigger) {
    const request = requestBy(gesture, trigger);
    return request && (await forge.canWrite(request.author)) ? request : undefined;
}
/** Reads the conversation for the requests that wait beside the event's `own`, or gives the reason why none does. */
async function unanswered(forge, event, own, trigger) {
    const comments = await forge.comments();
    const listed = [];
    for (const gesture of await gesturesOn(forge, event, comments)) {
        const request = await permitted(forge, gesture, trigger);
        if (request)
            listed.push(request);
    }
    const answered = withKeysOf(await answersIn(forge, comments), listed, own);
    const isOwn = ({ gesture }) => gesture.kind === event.kind && gesture.id === event.id;
    const twin = own && listed.findLast(isOwn);
    const isDone = ({ key }) => answered.has(key);
    const wasTried = ({ key }) => answered.has(unfinishedKey(key));
    const lastDone = Math.max(0, ...listed.filter(each => !each.isAppeal && isDone(each)).map(timeOf));
    const now = event.changedAt ?? 0;
    const isRerun = own && wasTried(own);
    const missed = listed
        .filter(each => each !== twin && !isDone(each) && (isRerun || !wasTried(each)))
        .filter(each => timeOf(each) >= Math.max(lastDone, now - LONGEST_WAIT))
        .filter(each => timeOf(each) <= now + (event.kind === 'review-comment' ? SAME_REVIEW : 0))
        // A label has no words of its own, so any other request for work covers it.
        .filter((each, _, all) => each.gesture.kind !== 'label' || (!own && each === all.at(-1)));
    // Whoever wrote the issue can edit it, and only the event of a request holds the text that its maintainer read.
    const unseen = !own && !event.issue.isPull && missed.length > 0 && !(await (0,requests_text/* isTrusted */.W2)(forge, event.issue));
    const waiting = missed.map(request => ({ ...request, refusal: whyNotLate(request, unseen) }));
    if (!own)
        return waiting.length > 0 ? waiting : whyNoRequest(event, trigger);
    const served = isDone(own) || (!!twin && isDone(twin));
    // The gate hears an appeal once, and a rerun of its job must still end as the verdict does.
    if (own.isAppeal)
        return [...waiting, { ...own, answered: served }];
    if (served)
        return 'This request has its answer already. Write a new one to ask again.';
    if (now < lastDone && (isRerun || !event.issue.isPull))
        return SUPERSEDED;
    return [...waiting, own];
}
/** The request of the `issue` input, whose job may be a rerun. Whoever sets an input controls the token already. */
async function requestsByInput(forge, request) {
    const keys = (await answersIn(forge, await forge.comments())).map(({ key }) => key);
    if (request.isAppeal)
        return [{ ...request, answered: keys.includes(request.key) }];
    const own = keys.findLastIndex(key => key === request.key || key === unfinishedKey(request.key));
    return own >= 0 && own < keys.length - 1 ? SUPERSEDED : [request];
}
function whyNoRequest(event, trigger) {
    return event && requestBy(event, trigger)
        ? `Only people with write access may ask, and the token finds none for ${event.author.login}.`
        : `This event is no request: it is not a person's new comment or label with ${trigger}.`;
}
function whyNotLate({ gesture }, unseen) {
    const why = wasEdited(gesture) ? 'it was edited since' : unseen && 'the issue may have been edited since';
    return why ? `GitHub started no job for this request, and ${why}. Please ask again in a new comment.` : undefined;
}
/** The last request for work takes in the others, and the `goal` input. */
function together(requests, goal) {
    const work = requests.filter(({ isAppeal, refusal }) => !isAppeal && !refusal);
    const words = (0,core_text/* sections */.V0)(...work.map(each => each.words), goal);
    return requests.flatMap(request => {
        if (request === work.at(-1))
            return { ...request, words, earlier: work.slice(0, -1) };
        return work.includes(request) ? [] : request;
    });
}
/** All that people have done on the event's issue or pull request, oldest first. */
async function gesturesOn(forge, { issue }, comments) {
    const as = (kind, posts, thread) => posts.map(post => ({ ...post, kind, issue, thread }));
    const others = issue.isPull
        ? [
            ...as('review', await forge.reviews()),
            ...(await forge.threads()).flatMap(({ posts, id }) => as('review-comment', posts, id)),
        ]
        : as('label', await forge.labels());
    return [...as('comment', comments), ...others].sort((a, b) => (a.createdAt ?? 0) - (b.createdAt ?? 0));
}
/**
 * The keys that have an answer. A key is made from the event, and the API can show the same request differently: an edit
 * changes its words, and a label or a review has another time. An answer that fits no key belongs to such a request.
 */
function withKeysOf(answers, listed, own) {
    const keys = new Set(answers.map(({ key }) => key));
    const known = new Set([...listed, own ?? []].flat().flatMap(({ key }) => [key, unfinishedKey(key)]));
    const uncertain = listed.filter(({ gesture }) => gesture.kind !== 'comment' || wasEdited(gesture));
    for (const { at } of answers.filter(({ key }) => !known.has(key))) {
        const request = uncertain.find(each => !keys.has(each.key) && timeOf(each) <= at);
        if (request)
            keys.add(request.key);
    }
    return keys;
}
function timeOf({ gesture }) {
    return gesture?.createdAt ?? 0;
}
function wasEdited({ createdAt, changedAt }) {
    return changedAt !== createdAt;
}

// EXTERNAL MODULE: ./src/run/destination.ts + 4 modules
var run_destination = __webpack_require__(3878);
// EXTERNAL MODULE: ./src/run/session.ts + 3 modules
var run_session = __webpack_require__(532);
;// CONCATENATED MODULE: ./src/run/request.ts














/** The milliseconds that are left after a cancel, to tell the asker of it. The process itself has eight seconds. */
const LAST_WORD = 6000;
/** Whether the run starts from a request, or from finding that its event is none. */
function startsFromRequest({ settings, env }) {
    return settings.issue !== undefined || (settings.trigger !== undefined && (0,core_requests/* canCarryRequest */.T)(env.GITHUB_EVENT_NAME));
}
/** Serves the requests that the event or the `issue` input brings. Without `writes`, nothing is written to GitHub. */
async function serveRequest(session, writes, handlers) {
    const { settings, env, goal, notify, signal } = session;
    const { trigger, contextTokens } = settings;
    const byEvent = trigger !== undefined && (0,core_requests/* canCarryRequest */.T)(env.GITHUB_EVENT_NAME);
    const event = byEvent ? gestureIn(env.GITHUB_EVENT_NAME, await readPayload(session)) : undefined;
    if (byEvent && !(event && mentions(event, trigger)))
        return (0,destination/* skipped */.h)(whyNoRequest(event, trigger));
    // A gate's token need not be able to read an issue.
    if (event && !event.issue.isPull && !handlers.work)
        return (0,destination/* skipped */.h)(NOT_FOR_GATE);
    const repository = await (0,run_session/* repositoryFor */.cL)(session);
    const late = new AbortController();
    signal.addEventListener('abort', () => setTimeout(() => late.abort(), LAST_WORD).unref(), { once: true });
    const api = await (0,run_destination/* openApi */.Nd)({ ...session, signal: late.signal }, repository);
    const forge = createRequestForge(api, event?.issue.number ?? settings.issue, event?.issue.isPull);
    const actor = env.GITHUB_TRIGGERING_ACTOR || env.GITHUB_ACTOR || 'a maintainer';
    const requests = event
        ? await waitingRequests(forge, event, trigger, goal)
        : await requestsByInput(forge, requestFor(await forge.issue(), actor, goal, env.GITHUB_RUN_ID || (0,external_node_crypto_.randomUUID)()));
    if (typeof requests === 'string')
        return (0,destination/* skipped */.h)(requests);
    const place = { forge, repository, trigger, room: contextTokens, runUrl: (0,hosts/* runUrlOf */.Qm)(env) };
    return serveAll({ ...place, ...handlers, writes, notify, signal }, requests);
}
async function readPayload({ env }) {
    try {
        return JSON.parse((0,saved_text/* readSavedText */.Z)(await (0,promises_.readFile)(env.GITHUB_EVENT_PATH ?? '')));
    }
    catch (error) {
        throw new errors/* Fault */.vC(`GITHUB_EVENT_PATH must name the event's JSON file: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}


/***/ })

};
