export const id = 9915;
export const ids = [9915];
export const modules = {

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
                throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`The gate's comment has a record of version ${version}. Use a newer Reflectdiff to read it.`);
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


/***/ }),

/***/ 9915:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runGate: () => (/* binding */ runGate)
});

// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/report.ts
var report = __webpack_require__(8557);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/gate/diff.ts + 2 modules
var gate_diff = __webpack_require__(5748);
// EXTERNAL MODULE: ./src/gate/hidden.ts
var gate_hidden = __webpack_require__(8343);
// EXTERNAL MODULE: ./src/core/scores.ts
var scores = __webpack_require__(1028);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 7 modules
var schemas = __webpack_require__(2311);
// EXTERNAL MODULE: ./src/core/outcome-schema.ts
var outcome_schema = __webpack_require__(3263);
;// CONCATENATED MODULE: ./src/github/event.ts



/** GitHub and Gitea differ in what they leave out, so only what the gate cannot do without is required. */
const maybe = (shape) => shape.optional().catch(undefined);
const event_name = maybe(schemas/* string */.YjP().min(1));
const repo = maybe(schemas/* object */.Ikc({ full_name: event_name }));
const user = maybe(schemas/* object */.Ikc({ login: schemas/* string */.YjP() }));
const pullShape = schemas/* object */.Ikc({
    number: maybe(schemas/* number */.aig()),
    html_url: event_name,
    locked: maybe(schemas/* boolean */.zMY()),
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
        const number = Number(/\/pr-(\d+)-[0-9a-f]+$/.exec(headRef ?? '')?.[1] ?? 0);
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
        throw new errors/* UserError */.yo('The event does not give the number of its pull request.');
    if (!base.sha && !base.ref)
        throw new errors/* UserError */.yo(`Pull request ${number} names no base.`);
    const fork = base.repo !== undefined && head.repo?.full_name !== base.repo.full_name;
    return {
        target: { head: head.sha, number, queued: false, labels: labels?.map(label => label.name), opened: false },
        // The head's branch name is never fetched: for a fork, it would name another repository's branch.
        ends: { head: head.sha, headRef: `refs/pull/${number}/head`, base: base.sha, baseBranch: base.ref },
        branch: head.ref ?? null,
        url: pull.html_url ?? null,
        withoutSecrets: fork || pull.user?.login === 'dependabot[bot]',
        isLocked: pull.locked,
    };
}
function parse(shape, payload, what) {
    const parsed = shape.safeParse(payload);
    if (parsed.success)
        return parsed.data;
    const fields = parsed.error.issues.map(({ path }) => path.join('.')).join(', ');
    throw new errors/* UserError */.yo(`${what} lacks a valid ${fields || 'body'}. Set \`pull-request\` to the number of the one to gate.`);
}
async function getGated({ octokit, name }, number) {
    return gatedPull((await octokit.rest.pulls.get({ ...name, pull_number: number })).data, number);
}

// EXTERNAL MODULE: ./src/github/posts.ts
var posts = __webpack_require__(4956);
// EXTERNAL MODULE: ./src/gate/covered.ts
var covered = __webpack_require__(2573);
// EXTERNAL MODULE: ./src/gate/parts.ts + 1 modules
var gate_parts = __webpack_require__(1958);
// EXTERNAL MODULE: ./src/gate/score.ts
var score = __webpack_require__(2677);
// EXTERNAL MODULE: ./src/github/errors.ts
var github_errors = __webpack_require__(3116);
// EXTERNAL MODULE: ./src/github/statuses.ts
var github_statuses = __webpack_require__(2681);
// EXTERNAL MODULE: ./src/http/hosts.ts
var hosts = __webpack_require__(2327);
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
async function gateStatuses({ api }, commit) {
    return (await (0,github_statuses/* statusesOf */.CB)(api, commit)).filter(({ context }) => context === github_statuses/* GATE_STATUS */.hQ);
}
async function blocksOn(pull, commits) {
    const statuses = await Promise.all([...new Set(commits)].map(commit => gateStatuses(pull, commit)));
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
async function wasBlockedBefore(pull, time = Infinity) {
    return (await gateStatuses(pull, pull.target.head)).some(({ state, at = Infinity }) => state === STATES.blocked && at < time);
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
    const { api, target, env, notify } = pull;
    const { status, score, reason } = verdict;
    const stamp = status === 'blocked' && score !== null && stampOf(pull, score, judged);
    const ending = stamp ? ` [${stamp}]` : '';
    const description = (0,core_text/* shorten */.ml)((0,report_escape/* plain */.pj)(reason), DESCRIPTION_LIMIT - ending.length) + ending;
    try {
        await (0,github_statuses/* postStatus */.jV)(api, target.head, { context: github_statuses/* GATE_STATUS */.hQ, state: STATES[status], description }, (0,hosts/* runUrlOf */.Qm)(env));
    }
    catch (error) {
        const problem = (0,github_errors/* answered */.oQ)(error, 403)
            ? "The token may not post a status, so only this step's result has the verdict. Add `statuses: write` to the workflow's `permissions`."
            : `The status was not posted: ${(0,errors/* messageOf */.bD)(error)}`;
        if (status === 'passed' && !(0,github_errors/* answered */.oQ)(error, 403))
            return { ...verdict, status: 'error', reason: problem };
        notify({ type: 'warning', message: problem });
    }
    return verdict;
}

;// CONCATENATED MODULE: ./src/gate/appeal.ts







/** This is limited because the gate's record has to fit in a comment. */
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
    // With no low score, the block comes from an earlier commit status. That names no part, so the appeal is about all of
    // them.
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
/**
 * Records the id of the newest comment for each part that this run is the first to block. An appeal in that comment or
 * an earlier one was written before the block, and does not cover it.
 */
async function withBlocked(pull, scoring, stored) {
    const { record, scored } = scoring;
    if (scored.failure !== null)
        return record;
    const keys = blockedParts(pull, scoring)
        .slice(0, MOST_BLOCKED)
        .map(({ key }) => key);
    const known = keys.map(key => blockedAfter(key, stored, record));
    const comments = known.includes(undefined)
        ? await (0,posts/* commentsOn */.Iw)(pull.api, pull.target.number).catch(() => undefined)
        : [];
    const newest = comments?.reduce((most, { id = 0 }) => Math.max(most, id), 0) ?? Number.MAX_SAFE_INTEGER;
    return { ...record, blocked: Object.fromEntries(keys.map((key, index) => [key, known[index] ?? newest])) };
}
/**
 * The newest comment's id at the time that the part was blocked. Nothing unless an earlier run blocked it with its
 * present score.
 */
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
/**
 * The parts that were already blocked when the appeal was written. The order comes from GitHub, since anyone can set a
 * commit's date.
 */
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

// EXTERNAL MODULE: ./src/github/access.ts
var access = __webpack_require__(8261);
// EXTERNAL MODULE: ./src/report/verdict.ts
var report_verdict = __webpack_require__(687);
// EXTERNAL MODULE: ./src/gate/record.ts
var gate_record = __webpack_require__(9690);
// EXTERNAL MODULE: ./src/gate/seal.ts
var gate_seal = __webpack_require__(8394);
;// CONCATENATED MODULE: ./src/gate/comment.ts









const COMMENT_LIMIT = 65_000;
const RECORD_LIMIT = 45_000;
/**
 * Finds the gate's one comment and its record. A merge group uses them only to save model calls, so it goes on if they
 * cannot be read.
 */
async function loadComment(pull) {
    if (!pull.target.queued)
        return findComment(pull, pull.notify);
    const none = { record: (0,gate_record/* emptyRecord */.FR)() };
    return pull.target.number === 0 ? none : findComment(pull, pull.notify).catch(() => none);
}
/** Anyone can write our marker, so the author counts as well. */
async function findComment({ api, target, seal }, notify) {
    const marked = (await (0,posts/* commentsOn */.Iw)(api, target.number)).filter(({ body }) => body.startsWith(gate_seal/* COMMENT_MARKER */.JO));
    const viewer = marked.some(({ author }) => !author.bot) ? await (0,access/* tokenOwner */.nh)(api) : undefined;
    const opened = marked.map(comment => ({ comment, record: seal?.open(comment.body) }));
    const ours = opened.filter(({ comment }) => comment.author.bot || comment.author.login === viewer);
    // Some servers neither mark a bot nor say whose token it is. Then a record that opens shows which comment is ours.
    const vouched = viewer === undefined ? opened.find(({ record }) => record) : undefined;
    const found = ours.find(({ record }) => record) ?? ours[0] ?? vouched;
    if (found && !found.record && seal) {
        const message = "The record in the gate's comment was edited or made with another `api-key`, so it is ignored.";
        notify?.({ type: 'warning', message });
    }
    return { comment: found?.comment, record: found?.record ?? (0,gate_record/* emptyRecord */.FR)() };
}
/**
 * For a run whose head is no longer the newest. It leaves the comment to the newer run, and adds only its appeals.
 * Otherwise a push during a hearing would allow a second appeal.
 */
async function saveAppeals(pull, heard) {
    try {
        const { comment, record } = await findComment(pull);
        const sealed = (0,gate_seal/* sealedRecordIn */.lB)(comment?.body ?? '');
        if (!comment || !sealed || !pull.seal)
            return;
        const { text } = pull.seal.close(withAppealsOf(heard, record), new Set(record.scores.keys()), RECORD_LIMIT);
        await (0,posts/* writeComment */.HF)(pull.api, pull.target.number, comment.body.replace(sealed, text), comment.id);
    }
    catch (error) {
        pull.notify({ type: 'warning', message: `The appeal was not saved in the gate's comment: ${(0,errors/* messageOf */.bD)(error)}` });
    }
}
async function saveComment(pull, { comment, record: own }, verdict, parts) {
    const { api, target, seal, notify, settings } = pull;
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
    await (0,posts/* writeComment */.HF)(api, target.number, body, comment?.id).catch(async (error) => {
        // GitHub's refusal does not always name the lock.
        const isLocked = (0,github_errors/* answered */.oQ)(error, 403) && (await getGated(api, target.number).catch(() => undefined))?.isLocked;
        warn(`The comment was not saved, so a rerun will ask the model again: ${isLocked ? github_errors/* LOCKED */.$2 : (0,errors/* messageOf */.bD)(error)}`);
    });
}

// EXTERNAL MODULE: ./src/gate/faults.ts
var faults = __webpack_require__(5058);
// EXTERNAL MODULE: ./src/github/reviews.ts
var reviews = __webpack_require__(5426);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(4285);
;// CONCATENATED MODULE: ./src/gate/inline.ts






const MARKER = /^<!-- reflectdiff:suggestion v1 ([\w-]+) -->/;
/** Posts the suggestions that lie within the diff and were never posted. The comment has them all either way. */
async function postInline({ api, target, seal, notify }, { suggestions, record }, parts) {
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
        const existing = await (0,reviews/* inlineCommentsOn */.F1)(api, target.number);
        if (!existing && !seal)
            return record;
        const known = new Set(existing?.map(({ body }) => MARKER.exec(body)?.[1]));
        const fresh = anchored.filter(({ fingerprint }) => !known.has(fingerprint));
        if (fresh.length === 0)
            return record;
        const post = async (group) => {
            try {
                await (0,reviews/* postSuggestions */.YZ)(api, target, group.map(({ comment }) => comment));
                posted.push(...group.map(({ fingerprint }) => fingerprint));
            }
            catch (error) {
                if (!(0,github_errors/* answered */.oQ)(error, 422))
                    throw error;
                // GitHub refuses a whole review when one of its comments is on a line that it does not accept.
                const { path, line } = group[0].comment;
                if (group.length > 1)
                    for (const one of group)
                        await post([one]);
                else
                    notify({ type: 'warning', message: `GitHub refused the inline suggestion at ${path}:${line}.` });
            }
        };
        await (0,github_errors/* unless */.NJ)([403], post(fresh));
    }
    catch (error) {
        notify({ type: 'warning', message: `The inline suggestions were not posted: ${(0,errors/* messageOf */.bD)(error)}` });
    }
    return { ...record, posted };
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
    const { target, api, seal, notify } = pull;
    const label = pull.settings.overrideLabel;
    let record = stored;
    if (!label)
        return { record };
    const paths = (seal?.digest ?? gate_record/* plainDigest */.v4)(JSON.stringify(diff?.files.map(({ path }) => path) ?? []));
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
        if (by && (await (0,access/* canWrite */._4)(api, by))) {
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
async function whoSetItOnThisHead({ target, api }, label, { record: { seen, override }, current }) {
    if (target.labelled && sameLabel(target.labelled.label, label))
        return { by: target.labelled.by, seen };
    if (override?.head === target.head)
        return { by: override.by, seen };
    const last = (await (0,posts/* labelsSetOn */.xB)(api, target.number)).findLast(({ body }) => sameLabel(body, label));
    const event = last && { id: String(last.id ?? last.createdAt), by: last.author.login };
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
// EXTERNAL MODULE: ./src/context/look-up.ts + 1 modules
var look_up = __webpack_require__(8530);
// EXTERNAL MODULE: ./src/judge/cut.ts
var cut = __webpack_require__(903);
// EXTERNAL MODULE: ./src/judge/index.ts + 2 modules
var judge = __webpack_require__(7300);
// EXTERNAL MODULE: ./src/judge/request.ts + 1 modules
var request = __webpack_require__(1534);
// EXTERNAL MODULE: ./src/patch/index.ts + 43 modules
var patch = __webpack_require__(8653);
// EXTERNAL MODULE: ./src/write/admit.ts
var admit = __webpack_require__(8238);
// EXTERNAL MODULE: ./src/write/change-reply.ts
var change_reply = __webpack_require__(3942);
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
    const { prompter, settings, goal, diff, digest } = gating;
    const prompts = [prompter.prompts.system('suggest'), prompter.prompts.system('reflect-suggestions')];
    const adviser = digest(JSON.stringify([settings.model, prompts]));
    const sameAdviser = record.adviser === adviser;
    const fresh = parts.filter(({ key, diffs }) => !(sameAdviser && record.scores.get(key).advised) &&
        diffs.some(({ path, hunks }) => diff.editable.has(path) && hunks.length > 0));
    const message = `Looking for improvements to ${(0,core_text/* plural */.LS)(fresh.length, 'part')}.`;
    if (fresh.length > 0)
        prompter.notify({ type: 'step', step: 'suggest', message });
    const failures = [];
    const failed = (error) => (failures.push(error), []);
    const replies = await (0,patch/* mapConcurrent */._k)((0,gate_parts/* batchesOf */.cS)(fresh, (0,request/* roomFor */.N_)(prompter, goal)), judge_parts/* PARALLEL_REQUESTS */.l, async (batch) => failures.length > 0 ? [] : askForSuggestions(gating, batch).catch(failed));
    // Each reply is best first, so taking them in turns keeps the best of each.
    const seen = new Set();
    const offered = (0,core_text/* inTurns */.gG)(replies).filter(({ fingerprint }) => !seen.has(fingerprint) && seen.add(fingerprint));
    const scored = await scoreTogether(gating, offered.slice(0, MOST_SCORED)).catch(failed);
    if (failures.length > 0)
        prompter.notify({ type: 'warning', message: `Some suggestions are missing: ${(0,errors/* messageOf */.bD)(failures[0])}` });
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
    const { prompter, goal } = gating;
    const subjects = batch.map((part, index) => (0,gate_parts/* subjectOfPart */.Nl)(part, index));
    const workspace = { files: gating.diff.head };
    const replies = await (0,request/* askAbout */.D2)(prompter, { goal, subjects, workspace }, ({ user, limit }) => {
        const lookUp = (0,request/* judgesLookUps */.Ck)(prompter, 'suggest', workspace, (0,look_up/* nothingSeen */.p)());
        return prompter.model.ask({
            ...{ step: 'suggest', role: 'write', system: (0,request/* systemOf */.br)(prompter, 'suggest'), user, limit },
            ...{ cache: prompter.lookUps > 0, acceptsCutOff: true },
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
async function scoreTogether({ prompter, goal, diff }, offered) {
    if (offered.length === 0)
        return [];
    const subjects = offered.map(({ description, diffs }, index) => ({ id: `s${index + 1}`, description, diffs }));
    const scores = await (0,judge/* openJudge */.S)({ ...prompter, modelCommands: undefined }, goal, 'reflect-suggestions').score({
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
    return { diffs, fingerprint: (0,gate_record/* plainDigest */.v4)(edits).slice(0, 16) };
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













/** This is limited because the gate's record has to fit in a comment. */
const MOST_STANDING = 20;
/** Gates a local branch: diff → judge → verdict, then suggest → judge. Nothing is posted or stored. */
async function gateBranch(gating, head) {
    const { scored, parts, record } = await (0,score/* scoreDiff */.e)(gating, (0,gate_record/* emptyRecord */.FR)());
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
 * Gates a pull request: diff → judge → verdict → (appeal → verdict) → status, then suggest → judge → comments. A
 * failure is a verdict too, and is posted as one.
 */
async function gatePull(pull) {
    const { settings, target, notify } = pull;
    const { stored, gating, ...first } = await scorePull(pull);
    let current = await pullNow(pull);
    const { override, ...noted } = await findOverride(pull, { record: first.record, current, diff: gating?.diff });
    const conclude = async (scoring) => ({
        ...scoring,
        ...(await verdictOn(pull, scoring, { override, twins: gating?.twins })),
    });
    let scoring = await conclude({ ...first, ...noted });
    if (pull.appeal && gating && scoring.verdict.status === 'blocked') {
        scoring = await conclude(await hear(pull, gating, scoring, stored.record));
        current = await pullNow(pull);
    }
    else if (pull.appeal && scoring.verdict.status === 'passed') {
        scoring = { ...scoring, ...unheard(pull, scoring, 'Nothing is blocked.') };
    }
    const { scored, parts } = scoring;
    let record = (0,faults/* withFixed */.HX)(scoring.record, target.head, scoring.fixed);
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
    const suggested = gating && scored.failure === null ? await suggest(gating, parts, record) : { suggestions: [], record };
    verdict = { ...verdict, suggestions: suggested.suggestions.map(({ suggestion }) => suggestion) };
    if (settings.dryRun)
        return verdict;
    await saveComment(pull, { ...stored, record: await postInline(pull, suggested, parts) }, verdict, parts);
    return verdict;
}
/**
 * The verdict that the scores give, unless an earlier commit status has blocked the same diff. `twins` are commits with
 * the head's files.
 */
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
        scoring = { scored: unreadDiff((0,errors/* messageOf */.bD)(error)), parts: [], fixed: [], record: stored?.record ?? (0,gate_record/* emptyRecord */.FR)() };
    }
    const failure = scoring.scored.failure && [scoring.scored.failure, pull.hint].filter(Boolean).join(' ');
    return { ...scoring, scored: { ...scoring.scored, failure }, stored, gating };
}
/** The pull request's head and labels as they are now. If GitHub does not say, the event has said enough to go on. */
async function pullNow({ api, target: { number } }) {
    return number === 0 ? undefined : (await getGated(api, number).catch(() => undefined))?.target;
}

// EXTERNAL MODULE: ./src/github/activity.ts
var activity = __webpack_require__(1366);
// EXTERNAL MODULE: ./src/github/pulls.ts
var pulls = __webpack_require__(4487);
;// CONCATENATED MODULE: ./src/github/ended-run.ts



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
    for (const pull of await listing) {
        if (pull.base.ref !== base || pull.head.repo?.full_name.toLowerCase() !== repository.toLowerCase())
            continue;
        // A busy repository has too many pull requests to ask for the statuses of each.
        const isUntouched = pull.user?.login !== pulls/* WORKFLOW_ACCOUNT */.u && Date.parse(pull.updated_at) < startedAt;
        const isMeant = head ? pull.head.sha === head.sha : !isUntouched && (await awaitsGate(api, pull));
        if (isMeant)
            found.push(gatedPull(pull, pull.number));
    }
    return found;
}
async function awaitsGate(api, pull) {
    const statuses = await (0,github_statuses/* statusesOf */.CB)(api, pull.head.sha);
    if (statuses.some(({ context, state }) => context === github_statuses/* GATE_STATUS */.hQ && state !== 'error'))
        return false;
    const proposal = statuses.find(({ context }) => context === github_statuses/* PROPOSAL_STATUS */.IU);
    if (!proposal)
        return pull.user?.login === pulls/* WORKFLOW_ACCOUNT */.u;
    // An App's push has started the gate already.
    return proposal.by === pulls/* WORKFLOW_ACCOUNT */.u || !proposal.by?.endsWith('[bot]');
}

// EXTERNAL MODULE: ./src/repo/files.ts
var files = __webpack_require__(1163);
// EXTERNAL MODULE: ./src/repo/partial-clone.ts
var partial_clone = __webpack_require__(7293);
// EXTERNAL MODULE: ./src/repo/range.ts
var repo_range = __webpack_require__(1729);
// EXTERNAL MODULE: ./src/repo/trees.ts
var trees = __webpack_require__(2749);
// EXTERNAL MODULE: ./src/run/destination.ts
var destination = __webpack_require__(8053);
// EXTERNAL MODULE: ./src/run/guidance.ts
var guidance = __webpack_require__(1883);
// EXTERNAL MODULE: ./src/run/inputs.ts
var inputs = __webpack_require__(4280);
// EXTERNAL MODULE: ./src/run/prompts.ts
var prompts = __webpack_require__(3914);
// EXTERNAL MODULE: ./src/run/session.ts + 3 modules
var run_session = __webpack_require__(532);
;// CONCATENATED MODULE: ./src/run/gate.ts




















/** Scores a pull request or a merge group. With neither, or with `local`, it scores the current branch against `base`. */
async function runGate(session, { local, appeal }) {
    const { settings, signal } = session;
    if (!settings.selfReflect)
        throw new errors/* UserError */.yo('The gate is a score, so `self-reflect` cannot be false. Remove that input.');
    const repository = await (0,run_session/* repositoryFor */.cL)(session);
    const event = local || appeal ? undefined : await gatedEvent(session);
    const isNamed = settings.pullRequest !== undefined;
    let parts;
    if (local || (!event && !isNamed))
        parts = await gateLocally(session, repository);
    else if (!event || 'target' in event)
        parts = await gateOnGitHub(session, repository, event, appeal);
    else
        parts = await (isNamed ? gateOnGitHub(session, repository) : gateAfter(session, repository, event));
    if (signal.aborted)
        throw new report/* Interrupted */.j$(signal.reason, { ...parts, score: null, gate: null });
    return parts;
}
/** A pull request that `pull-request` names can be gated without an event that can be read. */
async function gatedEvent(session) {
    if (!session.env.GITHUB_EVENT_PATH)
        return undefined;
    const event = await (0,inputs/* readEvent */.j_)(session).catch((error) => session.settings.pullRequest ? {} : Promise.reject(error));
    return gatedByEvent(event);
}
async function gateLocally(session, repository) {
    const { git, head, branch } = repository;
    if (!head)
        throw new errors/* UserError */.yo('This repository has no commit yet, so there is nothing to compare with.');
    return (0,report/* goOnFrom */.US)({ headSha: head, branch: branch ?? null }, async () => {
        const { base } = session.settings;
        if (!base) {
            throw new errors/* UserError */.yo('There is nothing to gate. Give `base` for the current branch, or `pull-request` for a pull request.');
        }
        const range = await (0,repo_range/* localRange */.B6)(git, base, head);
        const whyHiddenOnDisk = await (0,files/* gptignoreOnDisk */.U)(repository);
        const tree = await (0,trees/* uncommittedTree */.F)(repository, head, whyHiddenOnDisk);
        if (tree)
            session.notify({ type: 'step', step: 'gate', message: 'Uncommitted work is scored too.' });
        const gating = await openGating(session, repository, { ...range, head: tree ?? head }, { digest: gate_record/* plainDigest */.v4, mayRun: true, whyHiddenOnDisk });
        // To send these would be a leak, and to pass them unread would let a branch hide its lines from the gate.
        const unseen = gating.diff.leftOut.flatMap(({ path, reason }) => (reason === gate_hidden/* HIDDEN_BY_BRANCH */.Si ? path : []));
        if (unseen.length > 0) {
            const reason = `${(0,core_text/* someOf */.yU)(unseen)} changed and ${gate_hidden/* HIDDEN_BY_BRANCH */.Si}, so nothing was sent or scored. Add the rule to ${base} first, or name the files in \`exclude\`.`;
            return { status: 'blocked', reason };
        }
        return reportOn(await gateBranch(gating, head), gating.goal);
    });
}
/** Reads the diff, and from the base everything that shapes how it is judged. No file is read from the working tree. */
async function openGating(session, repository, range, { digest, mayRun, whyHiddenOnDisk }) {
    const { git, prefix } = repository;
    const { settings } = session;
    const prompter = await (0,prompts/* openPrompter */.A)(session, (0,guidance/* placeAt */.BW)(repository, range.base));
    await (0,partial_clone/* fetchChangedFiles */.i_)(git, range);
    const diff = await (0,gate_diff/* readDiff */.i)(repository, range, settings.exclude, whyHiddenOnDisk);
    const goal = await (0,guidance/* goalAtBase */.Yu)(session, repository, range);
    if (settings.modelCommands && !mayRun)
        session.notify({
            type: 'step',
            step: 'gate',
            message: 'This code may come from outside the repository, so the judge runs none of it.',
        });
    const modelCommands = settings.modelCommands && mayRun ? await commandsForJudge(session, repository, diff.head.policy) : undefined;
    const run = modelCommands && ((command) => modelCommands.run(command, { before: range.mergeBase, after: range.head }));
    return {
        prompter: { ...prompter, modelCommands },
        settings,
        goal,
        diff,
        workspace: { files: diff.head, run },
        prefix,
        digest,
    };
}
/** Most gates run nothing, and should not pay for loading the sandbox. */
async function commandsForJudge(session, repository, policy) {
    const { openShell } = await Promise.all(/* import() */[__webpack_require__.e(1879), __webpack_require__.e(2753), __webpack_require__.e(4119)]).then(__webpack_require__.bind(__webpack_require__, 2753));
    const { openModelCommands } = await Promise.all(/* import() */[__webpack_require__.e(1879), __webpack_require__.e(2462)]).then(__webpack_require__.bind(__webpack_require__, 2462));
    return openModelCommands(session, repository, await openShell(session, repository, 'gate'), policy);
}
/** Gates the pull requests that another workflow's run has left without a verdict, and reports on the worst. */
async function gateAfter(session, repository, run) {
    if (run.awaitsApproval)
        return { status: 'skipped', reason: "The pull request's runs wait for a maintainer's approval." };
    const { api, origin } = await (0,destination/* connect */.Ng)(session, repository);
    const base = session.settings.base ?? run.defaultBranch ?? (await origin.defaultBranch());
    const reports = [];
    for (const gated of await pullsAfter(api, run, base))
        reports.push(await gateOnGitHub(session, repository, gated));
    const reason = run.head
        ? `No open pull request into ${base} has ${run.head.sha.slice(0, 7)} as its head. A newer push has a run of its own.`
        : `The run that ended left no pull request into ${base} without a verdict.`;
    return reports.find(({ status }) => status !== 'passed') ?? reports[0] ?? { status: 'skipped', reason };
}
/** Gates the pull request that `pull-request` names, or else the event's. */
async function gateOnGitHub(session, repository, event, appeal) {
    const { settings, env, notify, guard } = session;
    const { apiKey, pullRequest } = settings;
    const { api, origin } = await (0,destination/* connect */.Ng)(session, repository);
    // After a request, the event names the head from before the revision, so the pull request is read again.
    const isCurrent = pullRequest === event?.target.number && !(0,activity/* canCarryRequest */.k)(env.GITHUB_EVENT_NAME);
    const pinned = pullRequest === undefined || isCurrent ? event : undefined;
    const { target, ends, branch, url, withoutSecrets } = pinned ?? (await getGated(api, pullRequest));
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
        ...session,
        api,
        target,
        appeal,
        seal,
        hint: unkeyed ? `Runs for a fork or for Dependabot get no secrets, so \`api-key\` is empty. ${route}` : undefined,
        async open() {
            if (!(0,run_session/* hasEndpoint */.Ox)(session))
                throw new errors/* UserError */.yo(`There is no API key.${unkeyed ? '' : ' Set `api-key`.'}`);
            if (!seal) {
                const message = 'Without `api-key` the verdict cannot be stored safely, so a rerun asks the model again.';
                notify({ type: 'warning', message: `${message} If the endpoint needs no key, give any long secret.` });
            }
            const range = await (0,repo_range/* fetchRange */.sj)(origin, ends);
            // A merge group does not say whose code it holds.
            const mayRun = !withoutSecrets && !target.queued;
            const twins = await (0,repo_range/* sameTreeCommits */.Fb)(repository.git, range);
            const gating = await openGating(session, repository, range, { digest: seal?.digest ?? gate_record/* plainDigest */.v4, mayRun });
            goal = gating.goal;
            return { ...gating, twins };
        },
    };
    return (0,report/* goOnFrom */.US)({ headSha: target.head, branch, pullRequestNumber, pullRequestUrl: url }, async () => reportOn(await gatePull(pull), goal));
}
function reportOn(gate, goal) {
    return { status: gate.status, reason: gate.reason, score: gate.score, goal: goal ?? null, gate };
}


/***/ })

};
