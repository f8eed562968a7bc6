export const id = 964;
export const ids = [964];
export const modules = {

/***/ 2686:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kz: () => (/* binding */ checkClaims),
/* harmony export */   e$: () => (/* binding */ checkTarget),
/* harmony export */   gw: () => (/* binding */ checkFiles),
/* harmony export */   h2: () => (/* binding */ rejectionOf),
/* harmony export */   yG: () => (/* binding */ checkRequest)
/* harmony export */ });
/* harmony import */ var _context_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4984);
/* harmony import */ var _core_outcome_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3263);
/* harmony import */ var _core_scores_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(1028);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(2020);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1561);
/* harmony import */ var _patch_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5734);
/* harmony import */ var _policy_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6989);
/* harmony import */ var _repo_command_policy_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(184);
/* harmony import */ var _repo_git_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8800);
/* harmony import */ var _repo_trees_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2749);
/* harmony import */ var _proposal_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(649);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3350);












// The job that wrote a proposal ran model-written code, so each claim in it is checked against the publishing job's
// own inputs and checkout.
const SAME_INPUTS = 'Give both jobs the same inputs.';
/** The proposal must be for the issue or pull request that this job was asked on. Only a request can have one revised. */
function checkRequest({ asked }, own) {
    const revises = asked?.threads !== undefined;
    const fits = own ? asked?.number === own.issue.number && revises === own.issue.isPull : !revises;
    if (!fits)
        throw (0,_proposal_js__WEBPACK_IMPORTED_MODULE_8__/* .badProposal */ .EA)('is for another request', 'Give both jobs the same `trigger` or `issue`.');
}
/** The branch to push is never taken from the file: it is our own input, or follows from the goal. */
function checkTarget(proposal, own) {
    const { goal, asked, scope, base, branch } = proposal;
    const name = asked ? (0,_request_js__WEBPACK_IMPORTED_MODULE_9__/* .issueName */ .X0)(asked.number) : goal;
    if (!asked && own.goal !== undefined && (0,_core_text_js__WEBPACK_IMPORTED_MODULE_10__/* .oneLine */ .TN)(own.goal) !== (0,_core_text_js__WEBPACK_IMPORTED_MODULE_10__/* .oneLine */ .TN)(goal))
        throw (0,_proposal_js__WEBPACK_IMPORTED_MODULE_8__/* .badProposal */ .EA)('is for another goal', SAME_INPUTS);
    if (base.branch !== null && base.branch !== own.base) {
        throw (0,_proposal_js__WEBPACK_IMPORTED_MODULE_8__/* .badProposal */ .EA)(`is for the base ${quote(base.branch)}, not ${quote(own.base)}`, SAME_INPUTS);
    }
    if (branch !== own.branch && branch !== (0,_request_js__WEBPACK_IMPORTED_MODULE_9__/* .branchName */ .at)(name, base.branch, scope)) {
        throw (0,_proposal_js__WEBPACK_IMPORTED_MODULE_8__/* .badProposal */ .EA)(`names the branch ${quote(branch)}, which is not this job's \`branch\``, SAME_INPUTS);
    }
    return own.branch ?? (0,_request_js__WEBPACK_IMPORTED_MODULE_9__/* .branchName */ .at)(name, own.base, scope);
}
/** The scores and the validation must agree with each other, and belong to the trees that would ship. */
function checkClaims({ outcome: { status, rounds }, files }, { selfReflect }) {
    if ((status === 'changed') !== rounds.length > 0 || files.length !== rounds.length) {
        throw (0,_proposal_js__WEBPACK_IMPORTED_MODULE_8__/* .badProposal */ .EA)('has a status, rounds and files that do not agree');
    }
    for (const round of rounds) {
        if (round.score !== (0,_core_scores_js__WEBPACK_IMPORTED_MODULE_11__/* .lowest */ .$k)((0,_core_scores_js__WEBPACK_IMPORTED_MODULE_11__/* .scoredIn */ .So)(round)))
            throw (0,_proposal_js__WEBPACK_IMPORTED_MODULE_8__/* .badProposal */ .EA)('has a score that is not the lowest of its changes');
        if (round.score === null && selfReflect) {
            throw (0,_proposal_js__WEBPACK_IMPORTED_MODULE_8__/* .badProposal */ .EA)('has no score', 'To publish unscored changes, set `self-reflect: false` in this job too.');
        }
        if (!isSound(round))
            throw (0,_proposal_js__WEBPACK_IMPORTED_MODULE_8__/* .badProposal */ .EA)('has a validation result that failed, or that belongs to another tree');
    }
}
/** A sound proposal can still score below the publishing job's threshold. That is a result, and no fault. */
function rejectionOf({ outcome }, { threshold }) {
    const score = (0,_core_scores_js__WEBPACK_IMPORTED_MODULE_11__/* .lowest */ .$k)(outcome.rounds);
    if (score === null || (0,_core_scores_js__WEBPACK_IMPORTED_MODULE_11__/* .meets */ .D)(score, threshold))
        return undefined;
    const reason = `The proposal scored ${score}, which does not meet this job's threshold of ${threshold}.`;
    return { status: 'rejected', reason };
}
function isSound({ tree, validation }) {
    const { status, commands } = validation;
    if (validation.tree !== tree)
        return false;
    if (status === 'passed')
        return commands.length > 0 && commands.every(({ exitCode }) => exitCode === 0);
    return status === 'not-validated';
}
/** Rebuilds every tree from the files, on the base, and holds the result against the limits. */
async function checkFiles({ outcome: { rounds }, files }, atBase, trees, settings) {
    const { maxChangedLines, regenerate } = settings;
    const records = rounds.flatMap(({ changes, generated = [] }) => [...changes, ...generated]);
    const unread = new Set(records.flatMap(record => record.unread ?? []));
    const byCommands = new Set(records.flatMap(({ origin, paths }) => (origin === 'prepare' || origin === 'regenerate' ? paths : [])));
    const atPaths = await atBase.read(files.flat().map(file => file.path));
    for (const file of files.flat()) {
        const { path } = file;
        const entry = atPaths.get(path);
        const refused = entry && 'refused' in entry ? entry.refused : undefined;
        refuse(path, unread.has(path) ? (0,_repo_command_policy_js__WEBPACK_IMPORTED_MODULE_5__/* .whyNotShipped */ .x)(atBase, settings, path) : atBase.policy.whyNotEditable(path));
        refuse(path, whyNotStorable(file, unread));
        if (file.mode === _repo_git_js__WEBPACK_IMPORTED_MODULE_6__/* .SUBMODULE */ .NG) {
            const isMove = refused === 'is a submodule' && _core_outcome_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .objectId */ .Tu.safeParse(Buffer.from(file.content ?? []).toString()).success;
            refuse(path, isMove && byCommands.has(path) ? undefined : 'is not a submodule that a command moved');
        }
        else if (!(unread.has(path) && (refused === _policy_files_js__WEBPACK_IMPORTED_MODULE_4__/* .BINARY */ .eW || (0,_repo_command_policy_js__WEBPACK_IMPORTED_MODULE_5__/* .isWorkspaceLock */ .V)(atBase, path))))
            refuse(path, refused);
    }
    const base = await trees.base();
    let parent = base;
    for (const [index, round] of rounds.entries()) {
        const listed = files[index] ?? [];
        if (round.parentTree !== parent)
            throw (0,_proposal_js__WEBPACK_IMPORTED_MODULE_8__/* .badProposal */ .EA)('was not made on the tree of its base commit');
        if ((await trees.rebuild(parent, listed)) !== round.tree)
            throw (0,_proposal_js__WEBPACK_IMPORTED_MODULE_8__/* .badProposal */ .EA)('holds files that do not make the tree that was scored');
        // A file that is stored where a folder was takes the folder's files with it.
        const paths = new Set(listed.map(file => file.path));
        for (const { path } of await trees.difference(parent, round.tree))
            if (!paths.has(path))
                refuse(path, 'it does not list');
        parent = round.tree;
    }
    // That a command wrote a file is only a claim. It lifts the limit where this job has `regenerate` too, or where the
    // file's name or its content on the base shows that a tool makes it.
    const [before, after] = [await trees.difference(parent, base), await trees.difference(base, parent)];
    const claimed = new Set([
        ...unread,
        ...rounds.flatMap(({ generated = [] }) => generated.flatMap(({ paths }) => paths)),
    ]);
    const doubted = before.filter(({ path, content }) => claimed.has(path) && regenerate.length === 0 && !(0,_context_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .whyMachineMade */ .B)(path, Buffer.from(content ?? [])));
    for (const { path } of doubted)
        claimed.delete(path);
    const isCounted = ({ path }) => !claimed.has(path);
    const lines = fewestChangedLines(before.filter(isCounted), after.filter(isCounted));
    if (lines > maxChangedLines) {
        const advice = doubted[0]
            ? `To leave generated files such as ${quote(doubted[0].path)} out of the count, give this job \`regenerate\` too. It is not run.`
            : SAME_INPUTS;
        throw (0,_proposal_js__WEBPACK_IMPORTED_MODULE_8__/* .badProposal */ .EA)(`changes at least ${lines} lines, and \`max-changed-lines\` is ${maxChangedLines}`, advice);
    }
}
function whyNotStorable({ path, content }, unread) {
    if (path !== (0,_patch_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .normalizePath */ .Fd)(path))
        return 'is not a plain path';
    if (content && content.length > _patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_FILE_BYTES */ .gZ)
        return 'is too large';
    return content && !unread.has(path) && !(0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeFile */ .JG)(content) ? 'is not text' : undefined;
}
/** Lines that only move count for nothing, so a rename is never refused for a size that proposing did not see in it. */
function fewestChangedLines(before, after) {
    const balance = new Map();
    const count = (files, sign) => {
        for (const { content } of files) {
            const lines = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .splitLines */ .uz)((content && (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeFile */ .JG)(content)?.text) ?? '');
            for (const line of lines)
                balance.set(line, (balance.get(line) ?? 0) + sign);
        }
    };
    count(before, -1);
    count(after, 1);
    return [...balance.values()].reduce((sum, surplus) => sum + Math.abs(surplus), 0);
}
function refuse(path, why) {
    if (why)
        throw (0,_proposal_js__WEBPACK_IMPORTED_MODULE_8__/* .badProposal */ .EA)(`changes ${quote(path)}, which ${why}`);
}
function quote(text) {
    return JSON.stringify((0,_core_text_js__WEBPACK_IMPORTED_MODULE_10__/* .shorten */ .ml)(text, 200));
}


/***/ }),

/***/ 6662:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MG: () => (/* binding */ planPush),
/* harmony export */   dU: () => (/* binding */ commitRounds),
/* harmony export */   ob: () => (/* binding */ moveBranch)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_scores_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1028);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2020);
/* harmony import */ var _report_commit_message_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(579);
/* harmony import */ var _trailers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95);





function planPush(destination, { outcome: { rounds } }, { open, marker, closed, pending }) {
    return {
        request: destination.request,
        base: destination.baseCommit,
        commits: rounds.length,
        number: Math.max(marker?.push ?? 0, pending?.push.number ?? 0) + 1,
        after: open ? open.number - 1 : (closed[0]?.number ?? 0),
        validated: rounds.at(-1)?.validation.status === 'passed' && !rounds.at(-1).validation.stale,
        changes: rounds
            .flatMap(_core_scores_js__WEBPACK_IMPORTED_MODULE_3__/* .scoredIn */ .So)
            .map(({ summary, score, edits }) => ({ summary: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .shorten */ .ml)(destination.guard.mask(summary), 200), score, edits })),
    };
}
/** Makes one commit for each round, on the commit that the first was made for, and gives the last. `finish` adds its trailers. */
async function commitRounds(destination, { outcome: { rounds }, files }, finish) {
    const people = destination.settings.signCommits ? undefined : await destination.origin.people();
    let parent = destination.baseCommit;
    for (const [index, round] of rounds.entries()) {
        const commit = { parent, tree: round.tree, message: destination.guard.mask((0,_report_commit_message_js__WEBPACK_IMPORTED_MODULE_1__/* .commitMessage */ .d)(destination.goal, round)) };
        const last = index === rounds.length - 1;
        const message = last ? finish({ ...commit, people }) : `${commit.message}\n\n${_trailers_js__WEBPACK_IMPORTED_MODULE_2__/* .VERSION_TRAILER */ .Nt}`;
        parent = people
            ? await destination.origin.writeCommit({ ...commit, message, people })
            : await destination.forge.signCommit({
                ...commit,
                message,
                parentTree: round.parentTree,
                files: files[index] ?? [],
            });
    }
    return parent;
}
/** False when the branch is no longer at `from`. */
async function moveBranch(destination, from, to) {
    const { forge, origin, branch, base, baseCommit, settings } = destination;
    // The API can only force a branch, whatever it holds. A push can name what it must hold.
    if (settings.signCommits && from)
        await origin.fetchCommit(to);
    try {
        return await (settings.signCommits && !from ? forge.createBranch(branch, to) : origin.push(branch, { from, to }));
    }
    catch (error) {
        const refusal = /refusing to allow .*? workflow `?[^\s`]*`?/i.exec((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error))?.[0];
        if (!refusal)
            throw error;
        const isOurs = (await origin.changedPaths(baseCommit, to)).some(path => path.startsWith('.github/workflows/'));
        const cause = isOurs
            ? 'This token may not change workflows: keep `.github/**` in `protected-paths`, or use one that may.'
            : `These changes edit no workflow. One has changed on ${base} since the commit that they were made on, and GitHub takes the older copy for an edit. Run again from the newest ${base}.`;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC(`Could not push ${branch} to origin (${refusal}). ${cause}`);
    }
}


/***/ }),

/***/ 6592:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MX: () => (/* binding */ revokeAutoMerge),
/* harmony export */   R1: () => (/* binding */ addExtras),
/* harmony export */   Wk: () => (/* binding */ doneFor),
/* harmony export */   X8: () => (/* binding */ statusExtra),
/* harmony export */   h8: () => (/* binding */ pullExtras)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_forge_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(368);
/* harmony import */ var _core_scores_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1028);



const STATUS = 'status';
const AUTO_MERGE = 'auto-merge';
const TEAMS = "teams need another token than the workflow's: an App's or a personal one that may read the organization's members";
const STARTS_NOTHING = "Auto-merge is on, with the workflow's own token. GitHub starts no `push` or `merge_group` workflow for such a merge, so nothing deploys and a merge queue stalls. Give an App's token as `github-token` to have them run.";
/** The marker's keys that still hold for a head. Labels and review requests outlast a push, and are not repeated. */
function doneFor(marker, head) {
    return marker?.done.filter(key => marker.head === head || (key !== STATUS && key !== AUTO_MERGE)) ?? [];
}
function statusExtra({ forge, runUrl }, sha, push, done) {
    const score = (0,_core_scores_js__WEBPACK_IMPORTED_MODULE_1__/* .lowest */ .$k)(push.changes);
    if (score === null || done.includes(STATUS))
        return [];
    const description = `Score ${score}/10, ${push.validated ? 'validation passed' : 'not validated'}`;
    const status = { sha, state: 'success', context: _core_forge_js__WEBPACK_IMPORTED_MODULE_2__/* .PROPOSAL_STATUS */ .I, description, url: runUrl };
    return [{ keys: [STATUS], failure: 'The commit status was not posted', add: () => forge.postStatus(status) }];
}
function pullExtras(destination, pull, head, push, done) {
    const { forge, settings, notify } = destination;
    const labels = settings.labels.filter(label => !done.includes(`label:${label}`));
    const reviewers = settings.reviewers.filter(name => name.toLowerCase() !== pull.author.toLowerCase() && !done.includes(`reviewer:${name}`));
    const extras = [
        {
            keys: labels.map(label => `label:${label}`),
            failure: 'The labels were not added',
            add: () => forge.addLabels(pull.number, labels),
        },
        // One request each, since GitHub refuses a whole request for one name that it cannot ask.
        ...reviewers.map(name => ({
            keys: [`reviewer:${name}`],
            failure: `The reviewer ${name} was not asked${name.includes('/') ? ` (${TEAMS})` : ''}`,
            add: () => forge.requestReviews(pull.number, [name]),
        })),
        {
            keys: earnsAutoMerge(destination, push) && !pull.draft && !done.includes(AUTO_MERGE) ? [AUTO_MERGE] : [],
            failure: 'Auto-merge was not enabled (it needs "Allow auto-merge", and a required check or review to wait for)',
            async add() {
                await forge.enableAutoMerge(pull, head);
                if (pull.author === _core_forge_js__WEBPACK_IMPORTED_MODULE_2__/* .WORKFLOW_ACCOUNT */ .u)
                    notify({ type: 'warning', message: STARTS_NOTHING });
            },
        },
    ];
    return extras.filter(({ keys }) => keys.length > 0);
}
/** Gives the keys of those that worked. One that fails is a warning, and the next run tries it again. */
async function addExtras({ notify }, extras) {
    const done = [];
    for (const { keys, failure, add } of extras) {
        try {
            await add();
            done.push(...keys);
        }
        catch (error) {
            if (!(error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC))
                throw error;
            notify({ type: 'warning', message: `${failure}: ${error.message}` });
        }
    }
    return done;
}
/** Comes before a push, since auto-merge would otherwise merge the new commits on the strength of the old score. */
async function revokeAutoMerge(destination, pull, marker, push) {
    if (earnsAutoMerge(destination, push) || !(pull.autoMerge || marker?.done.includes(AUTO_MERGE)))
        return;
    try {
        await destination.forge.disableAutoMerge(pull);
    }
    catch (error) {
        if (!(error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC))
            throw error;
        // Only the marker said that it was on: a person has turned it off since.
        if (!pull.autoMerge)
            return;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC(`Nothing was pushed, because auto-merge could not be turned off on pull request ${pull.number}: ${error.message}`);
    }
    destination.notify({
        type: 'warning',
        message: `Auto-merge is now off for pull request ${pull.number}: the new changes do not earn it.`,
    });
}
function earnsAutoMerge({ settings: { autoMergeThreshold } }, push) {
    const score = (0,_core_scores_js__WEBPACK_IMPORTED_MODULE_1__/* .lowest */ .$k)(push.changes);
    return autoMergeThreshold !== undefined && push.validated && score !== null && (0,_core_scores_js__WEBPACK_IMPORTED_MODULE_1__/* .meets */ .D)(score, autoMergeThreshold);
}


/***/ }),

/***/ 579:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ headline),
/* harmony export */   d: () => (/* binding */ commitMessage)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4031);


const WIDTH = 72;
const VALIDATION = {
    passed: 'Validation passed.',
    failed: 'Validation failed.',
    altered: 'Not validated, because the commands edited these files.',
    'not-validated': 'Not validated.',
};
/** The last paragraph is always ours and is no trailer, so nothing that a model wrote can join the trailers. */
function commitMessage(goal, round) {
    const changes = [...round.changes, ...(round.generated ?? [])].map(({ summary, why, score }) => {
        const line = wrap(`- ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .plain */ .pj)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(summary, 200))}${score === null ? '' : ` (${score}/10)`}`);
        const reason = (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .plain */ .pj)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(why, 600));
        return reason ? `${line}\n  ${wrap(reason)}` : line;
    });
    const score = round.score === null ? 'Not scored.' : `Scored ${round.score}/10.`;
    const stale = round.validation.stale ? "\nIt ran with the base's installed packages." : '';
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .sections */ .V0)(headline(goal, round.changes, WIDTH), wrap(`Goal: ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .plain */ .pj)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(goal, 600))}`), ...changes, `Written by ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .plain */ .pj)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(round.model, 100))} through Reflectdiff.\n${score} ${VALIDATION[round.validation.status]}${stale}`);
}
/** What a set of changes is called: an upgrade or a lone change of the model's by its summary, and any other by the goal. */
function headline(goal, all, length) {
    const changes = all.filter(({ origin }) => origin !== 'old-failure');
    const candidates = [
        ...changes.flatMap(({ origin, category, summary }) => origin === 'prepare' && category === 'upgrade' ? summary.split('; ', 1) : []),
        ...(changes.length === 1 && !changes[0].origin ? changes.map(change => change.summary) : []),
        ...goal.split('\n'),
    ];
    // Git drops a subject that starts with `#` when the message is edited, and folds away one that starts with `fixup!`.
    const lines = candidates.map(line => (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .plain */ .pj)(line.replace(/^(?:[\s#-]|(?:fixup|squash|amend)!)+/, '')));
    const line = lines.find(Boolean) ?? 'Apply reviewed changes';
    if (line.length <= length)
        return line;
    const cut = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(line, length);
    return cut.replace(/ \S{0,15}…$/, '…');
}
/** Later lines are indented, which keeps git from reading one as a trailer, a comment or the start of a patch. */
function wrap(text) {
    return text.match(new RegExp(`\\S.{0,${WIDTH - 3}}(?= |$)|\\S+`, 'g'))?.join('\n  ') ?? '';
}


/***/ }),

/***/ 7186:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OT: () => (/* binding */ checkProposalPath),
/* harmony export */   Ot: () => (/* binding */ saveProposal),
/* harmony export */   fI: () => (/* binding */ loadProposal)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4296);
/* harmony import */ var _core_saved_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9390);
/* harmony import */ var _publish_proposal_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(649);






/** Where a later step of the same job finds the proposal without being told. */
function sharedPath({ settings, env }) {
    if (settings.proposal)
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(settings.proposal);
    return env.RUNNER_TEMP ? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(env.RUNNER_TEMP, 'reflectdiff-proposal.json') : undefined;
}
/** The files stay exact, since they are what ships. */
function masked({ guard }, proposal) {
    return { ...proposal, goal: guard.mask(proposal.goal), outcome: guard.maskAll(proposal.outcome) };
}
/** Gives the proposal as it was saved, with its prose masked. */
async function saveProposal(session, given) {
    const proposal = masked(session, given);
    const text = (0,_publish_proposal_js__WEBPACK_IMPORTED_MODULE_5__/* .formatProposal */ .cz)(proposal);
    const path = sharedPath(session);
    try {
        if (path && (session.settings.proposal || session.settings.mode === 'propose')) {
            const draft = `${path}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), { recursive: true });
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(draft, text);
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)(draft, path);
        }
        // The shared path is reused by the job's next step, so the report names a copy that stays.
        return { proposal, path: path && session.settings.proposal ? path : await session.save('proposal.json', text) };
    }
    catch (error) {
        throw unwritable(error);
    }
}
/** Finds a bad `proposal` before the model is paid for. */
async function checkProposalPath({ settings }) {
    if (!settings.proposal)
        return;
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(settings.proposal);
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), { recursive: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.access)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.constants.W_OK);
    }
    catch (error) {
        throw unwritable(error);
    }
    if ((await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)(path).catch(() => undefined))?.isFile() === false)
        throw unwritable(`${path} is not a file`);
}
function unwritable(error) {
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC(`The proposal cannot be saved (${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}). Set \`proposal\` to a file that can be written.`);
}
async function loadProposal(session) {
    const path = sharedPath(session);
    const stats = path && (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)(path).catch(() => undefined));
    if (!path || !stats || !stats.isFile()) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC(`\`proposal\` must name the file that mode propose wrote${path ? `, and ${path} is not a file` : ''}. A proposing job that fails writes none: see its log.`);
    }
    if (stats.size > _publish_proposal_js__WEBPACK_IMPORTED_MODULE_5__/* .MAX_PROPOSAL_BYTES */ .Qt)
        throw (0,_publish_proposal_js__WEBPACK_IMPORTED_MODULE_5__/* .badProposal */ .EA)(`is larger than ${_publish_proposal_js__WEBPACK_IMPORTED_MODULE_5__/* .MAX_PROPOSAL_BYTES */ .Qt / 2 ** 20} MB`);
    const { proposal, intact } = (0,_publish_proposal_js__WEBPACK_IMPORTED_MODULE_5__/* .parseProposal */ ._$)((0,_core_saved_text_js__WEBPACK_IMPORTED_MODULE_4__/* .readSavedText */ .Z)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(path), { name: path }));
    // This job may know secrets that the proposing job did not.
    return { proposal: masked(session, proposal), intact, path };
}


/***/ }),

/***/ 6964:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkedPatch: () => (/* binding */ checkedPatch),
  openPublisher: () => (/* binding */ openPublisher),
  publishProposal: () => (/* binding */ publishProposal),
  saveOutcome: () => (/* binding */ saveOutcome),
  saveSkipped: () => (/* binding */ saveSkipped)
});

// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/report.ts
var report = __webpack_require__(8557);
// EXTERNAL MODULE: ./src/publish/branch.ts
var publish_branch = __webpack_require__(1571);
// EXTERNAL MODULE: ./src/publish/check-proposal.ts
var check_proposal = __webpack_require__(2686);
// EXTERNAL MODULE: ./src/publish/commit.ts
var commit = __webpack_require__(6662);
// EXTERNAL MODULE: ./src/publish/destination.ts
var publish_destination = __webpack_require__(63);
// EXTERNAL MODULE: ./src/publish/extras.ts
var publish_extras = __webpack_require__(6592);
// EXTERNAL MODULE: ./src/changes/hunks.ts
var hunks = __webpack_require__(5974);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/publish/marker.ts
var publish_marker = __webpack_require__(8953);
// EXTERNAL MODULE: ./src/core/scores.ts
var scores = __webpack_require__(1028);
// EXTERNAL MODULE: ./src/report/changes.ts
var report_changes = __webpack_require__(9059);
// EXTERNAL MODULE: ./src/report/commit-message.ts
var commit_message = __webpack_require__(579);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(4031);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(4285);
// EXTERNAL MODULE: ./src/report/usage.ts
var report_usage = __webpack_require__(2281);
// EXTERNAL MODULE: ./src/report/validation.ts
var validation = __webpack_require__(7715);
;// CONCATENATED MODULE: ./src/report/pull-request.ts








const TITLE_LENGTH = 120;
function pullRequestTitle({ goal, outcome }) {
    const changes = outcome.rounds.flatMap(round => round.changes);
    return (0,commit_message/* headline */.P)(goal, changes, TITLE_LENGTH);
}
/** The description in at most `limit` bytes. The score and the validation come first, and are never left out. */
function pullRequestBody(content, limit) {
    const { goal, outcome, threshold } = content;
    const last = outcome.rounds.at(-1);
    if (!last)
        return (0,markdown/* fit */.Uj)([(0,markdown/* brief */.dh)(outcome.reason, 500), (0,report_changes/* droppedBlock */.iL)(outcome.dropped)], limit);
    const changes = outcome.rounds.flatMap(round => round.changes);
    const generated = outcome.rounds.flatMap(round => round.generated ?? []);
    const failed = outcome.rounds.flatMap(round => round.failedValidations);
    const verdict = `${(0,report_changes/* scoreLine */.VH)((0,scores/* lowest */.$k)(outcome.rounds), threshold, changes.length)} · ${(0,validation/* validationLine */.MB)(last.validation)}`;
    return (0,markdown/* fit */.Uj)([
        (0,core_text/* sections */.V0)(verdict, (0,validation/* unshippedLine */.$c)(last.validation), (0,validation/* baseLine */.K7)(outcome.baseValidation), (0,validation/* flakyLine */.E1)(outcome.rounds)),
        (0,report_changes/* findingsBlock */.k5)([...changes, ...generated]),
        (0,validation/* proofBlock */.gw)(changes),
        (0,validation/* backlogBlock */.tu)(outcome.backlog),
        [1000, 200].map(length => `**Goal:** ${(0,markdown/* brief */.dh)(goal, length)}`),
        ...(0,report_changes/* changeBlocks */.xp)([...changes, ...generated]),
        '---',
        (0,report_changes/* droppedBlock */.iL)(outcome.dropped),
        (0,validation/* validationBlock */.Po)({ last: last.validation, failed, base: outcome.baseValidation }),
        footer(content, last),
    ], limit);
}
function footer({ outcome, usage, runUrl }, last) {
    const models = [...new Set(outcome.rounds.map(round => (0,report_escape/* code */.aY)((0,core_text/* shorten */.ml)(round.model, 100))))];
    const parts = [
        `Written by ${models.join(' and ')} through Reflectdiff`,
        outcome.rounds.length > 1 && `${outcome.rounds.length} rounds`,
        `tree ${(0,report_escape/* code */.aY)(last.tree)}`,
        usage && (0,report_usage/* spendLine */.x)(usage.total),
        runUrl && (0,markdown/* link */.nf)('workflow run', runUrl),
    ];
    return `<sub>${parts.filter(Boolean).join(' · ')}</sub>`;
}

// EXTERNAL MODULE: ./src/publish/request.ts
var publish_request = __webpack_require__(3350);
// EXTERNAL MODULE: ./src/publish/trailers.ts
var trailers = __webpack_require__(95);
;// CONCATENATED MODULE: ./src/publish/pull-request.ts













const WITHDRAWN = '**Closed by Reflectdiff:** the base changed these files, and the goal needs nothing more.';
/** Does all that follows a push: the status, the pull request, its text and its extras. It is safe to repeat. */
async function describePush(destination, found, pushed, text) {
    const { head, push } = pushed;
    const done = (0,publish_extras/* doneFor */.Wk)(found.marker, head);
    done.push(...(await (0,publish_extras/* addExtras */.R1)(destination, (0,publish_extras/* statusExtra */.X8)(destination, head, push, done))));
    const { title } = text;
    const changes = push.changes.map(({ summary, edits }) => ({ summary, edits }));
    const marker = { head, push: push.number, title: titleHash(title), done, changes };
    const closing = destination.closes === undefined ? '' : `Closes #${destination.closes}\n\n`;
    const describe = (body) => (0,publish_marker/* withRegion */.Ns)(body, marker, (_, room) => closing + text.body(room - closing.length));
    const { forge, branch, base, settings } = destination;
    // An open one is read again, so that what a person wrote in the meantime is kept.
    const { pull, created } = found.open
        ? { pull: await forge.pull(found.open.number), created: false }
        : await forge.createPull({ branch, base, title, body: describe(''), draft: settings.draft });
    const present = (0,publish_marker/* readMarker */.t7)(pull);
    const outdated = pull.state === 'open' && present?.head !== head && (present?.push ?? 0) <= push.number;
    if (!created && !outdated)
        return { pull, operation: 'none' };
    if (created && settings.draft && !pull.draft) {
        destination.notify({
            type: 'warning',
            message: `The server ignored \`draft\`: pull request ${pull.number} is not one.`,
        });
    }
    if (!created) {
        const retitled = present?.title !== titleHash(pull.title);
        await forge.updatePull(pull.number, { body: describe(pull.body), ...(retitled ? {} : { title }) });
    }
    const operation = created ? 'created' : 'updated';
    const extras = (0,publish_extras/* pullExtras */.h8)(destination, pull, head, push, done);
    const described = { ...(0,publish_destination/* pullParts */.a)(pull), pullRequestOperation: operation };
    await (0,report/* goOnFrom */.US)(described, async () => remember(destination, pull, head, await (0,publish_extras/* addExtras */.R1)(destination, extras)));
    return { pull, operation };
}
/** Whether the description is about this push. If a person removed our marker, the text is theirs, and counts. */
function isDescribed({ open, marker }, { head }) {
    return open !== undefined && (marker === undefined || marker.head === head);
}
/** Completes an earlier run's push, which already answers this request. */
async function finishEarlierPush(destination, found, pending, text) {
    const { open, marker } = found;
    const { head, push } = pending;
    if (open && isDescribed(found, pending)) {
        if (marker) {
            const extras = [
                ...(0,publish_extras/* statusExtra */.X8)(destination, head, push, marker.done),
                ...(0,publish_extras/* pullExtras */.h8)(destination, open, head, push, marker.done),
            ];
            await remember(destination, open, head, await (0,publish_extras/* addExtras */.R1)(destination, extras));
        }
        return upToDate(open, head);
    }
    const full = open ? undefined : await (0,publish_branch/* whyFull */.Sw)(destination);
    if (full)
        return (0,publish_destination/* skipped */.h)(full);
    const messages = (await destination.origin.log({ branch: destination.branch }, push.commits)).map(commit => commit.message);
    const recovered = recoveredText(destination.goal, destination.settings.threshold, push, messages);
    const { pull, operation } = await describePush(destination, found, pending, text ?? recovered);
    if (operation === 'none')
        return upToDate(pull, head);
    return {
        status: 'changed',
        reason: `An earlier run had pushed these changes, and pull request ${pull.number} now describes them.`,
        score: (0,scores/* lowest */.$k)(push.changes),
        headSha: head,
        pullRequestOperation: operation,
        ...(0,publish_destination/* pullParts */.a)(pull),
    };
}
function upToDate(pull, head) {
    const reason = `Pull request ${pull.number} already answers this request, and the base has changed none of its files.`;
    return { ...(0,publish_destination/* skipped */.h)(reason, pull), headSha: head };
}
/** Notes extras in the marker, so that a label which a person takes off is not put back. */
async function remember(destination, { number }, head, keys) {
    if (keys.length === 0)
        return;
    const add = async () => {
        const pull = await destination.forge.pull(number);
        const marker = (0,publish_marker/* readMarker */.t7)(pull);
        if (marker?.head !== head)
            return;
        const done = [...new Set([...marker.done, ...keys])];
        await destination.forge.updatePull(number, { body: (0,publish_marker/* withRegion */.Ns)(pull.body, { ...marker, done }, text => text) });
    };
    await (0,publish_extras/* addExtras */.R1)(destination, [{ keys, failure: "The description's marker was not updated", add }]);
}
function titleHash(title) {
    return (0,publish_request/* digest */.br)(title.trim(), 12);
}
/** Closes our pull request if the base has made it unnecessary. */
async function closeIfNeedless({ forge }, { open, pending }) {
    if (!open || !pending?.overtaken)
        return (0,publish_destination/* pullParts */.a)(open);
    const pull = await forge.pull(open.number);
    const marker = (0,publish_marker/* readMarker */.t7)(pull) ?? { head: pending.head, push: pending.push.number, title: '', done: [] };
    // If we closed it before and it is open again, a person reopened it and wants it.
    if (pull.state !== 'open' || pull.headSha !== open.headSha || marker.withdrawn)
        return (0,publish_destination/* pullParts */.a)(pull);
    // One request, so that a pull request which we closed can never be taken for a refused one.
    const body = (0,publish_marker/* withRegion */.Ns)(pull.body, { ...marker, withdrawn: true }, text => `${WITHDRAWN}\n\n${text}`);
    await forge.updatePull(pull.number, { body, state: 'closed' });
    return { ...(0,publish_destination/* pullParts */.a)(pull), pullRequestOperation: 'closed' };
}
function textOf({ goal, settings: { threshold }, runUrl }, { outcome, usage }) {
    return {
        title: pullRequestTitle({ goal, outcome }),
        body: room => pullRequestBody({ goal, outcome, threshold, usage, runUrl }, room),
    };
}
/** The proposal's text fits an earlier push only if that has the same tree and the same scores. */
async function textIfSame(destination, proposal, { head, push }) {
    const { rounds } = proposal.outcome;
    const same = (0,scores/* lowest */.$k)(push.changes) === (0,scores/* lowest */.$k)(rounds) &&
        (await destination.origin.changedPaths(head, rounds.at(-1).tree)).length === 0;
    return same ? textOf(destination, proposal) : undefined;
}
/** Describes a push from its commits alone, after the run that made it was cut off. Messages are newest first. */
function recoveredText(goal, threshold, push, messages) {
    const validation = push.validated ? '✅ **Validation passed**' : '⚠️ **Not validated**';
    const lines = push.changes.map(({ summary, score }) => `${score === null ? '' : `**${score}/10** `}${(0,markdown/* brief */.dh)(summary, 200)}`);
    const blocks = [
        `${(0,report_changes/* scoreLine */.VH)((0,scores/* lowest */.$k)(push.changes), threshold, push.changes.length)} · ${validation}`,
        `**Goal:** ${(0,markdown/* brief */.dh)(goal, 1000)}`,
        (0,markdown/* bullets */.e5)(lines, 100),
        (0,report_escape/* details */.zH)('Reasons', (0,report_escape/* fenced */.OF)(messages.toReversed().map(trailers/* withoutTrailers */.zi).join('\n\n'), 'text')),
        "<sub>Written from the commits, since the run that pushed them was cut off. That run's report has the review.</sub>",
    ];
    const changes = push.changes.map(({ summary }) => ({ summary, category: '', why: '' }));
    return { title: (0,commit_message/* headline */.P)(goal, changes, 120), body: room => (0,markdown/* fit */.Uj)(blocks, room) };
}

;// CONCATENATED MODULE: ./src/publish/preflight.ts







/**
 * Decides, before any model call, whether the goal needs one. With `write`, it also finishes a run that was cut off.
 * Without, such a goal is proposed again, so that the job which can finish it has a reason to run.
 */
async function preflight(destination, { write }) {
    const found = await (0,publish_branch/* readBranchState */.mP)(destination);
    const { open, hold } = found;
    // With no pull request to look at, nobody would notice that the goal has stalled.
    if (hold && !open)
        destination.notify({ type: 'warning', message: hold });
    if (hold)
        return { skipped: (0,publish_destination/* skipped */.h)(hold, open) };
    const current = (0,publish_branch/* currentPush */.CR)(destination, found);
    if (current && write)
        return { skipped: await finishEarlierPush(destination, found, current) };
    if (current && open && isDescribed(found, current))
        return { skipped: upToDate(open, current.head) };
    const full = open ? undefined : await (0,publish_branch/* whyFull */.Sw)(destination);
    if (full)
        return { skipped: (0,publish_destination/* skipped */.h)(full) };
    await (0,publish_branch/* checkName */.I3)(destination, found);
    return { refusals: await readRefusals(destination, found.closed), closed: found.closed.map(pull => pull.number) };
}
/** The last check before a push, for what happened since proposing or was hidden from it. Gives the ending, if any. */
async function whyNotPush(destination, proposal, found) {
    const { closedPulls, outcome } = proposal;
    const ended = found.closed.find(pull => closedPulls && !closedPulls.includes(pull.number));
    if (ended)
        return (0,publish_destination/* skipped */.h)(`Pull request ${ended.number} was ${ended.state} after these changes were proposed.`, ended);
    const changes = outcome.rounds.flatMap(round => round.changes);
    const offered = new Set(changes.flatMap(change => change.edits));
    // A proposal that lists the closed pull requests was already held against them.
    const refusals = closedPulls ? [] : await readRefusals(destination, found.closed);
    const refusal = refusals.find(each => changes.some(change => (0,hunks/* revives */.Z0)(change.edits, offered, each)));
    if (refusal) {
        return {
            status: 'rejected',
            reason: `The proposal repeats a change that was refused in pull request ${refusal.number}.`,
        };
    }
    if (destination.baseHead !== destination.baseCommit) {
        const edited = new Set(proposal.files.flat().map(file => file.path));
        const differs = async (from) => (await destination.origin.changedPaths(from, destination.baseHead)).some(path => edited.has(path));
        if (!(await differs(outcome.rounds.at(-1).tree)))
            return (0,publish_destination/* skipped */.h)(`${destination.base} already has these changes.`);
        if (await differs(destination.baseCommit)) {
            const message = `${destination.base} has changed files that these changes edit. The next run brings the pull request up to date.`;
            destination.notify({ type: 'warning', message });
        }
    }
    await (0,publish_branch/* checkName */.I3)(destination, found);
    const full = found.open ? undefined : await (0,publish_branch/* whyFull */.Sw)(destination);
    return full ? (0,publish_destination/* skipped */.h)(full) : undefined;
}
/** How far below people's own commits we look for ours. */
const COMMITS_SEARCHED = 50;
const REFUSALS_EXPLAINED = 5;
const COMMENTS_KEPT = 10;
const COMMENT_LENGTH = 1000;
/** Our pull requests that someone closed without merging, newest first. The newest few come with their comments. */
async function readRefusals(destination, closed) {
    const refusals = [];
    for (const pull of closed.filter(({ state }) => state === 'closed')) {
        const changes = await refusedChanges(destination, pull);
        if (changes.length === 0)
            continue;
        const said = refusals.length < REFUSALS_EXPLAINED ? await destination.forge.maintainerComments(pull.number) : [];
        const comments = said.slice(-COMMENTS_KEPT).map(text => (0,core_text/* shorten */.ml)(text, COMMENT_LENGTH));
        refusals.push({ number: pull.number, changes, comments });
    }
    return refusals;
}
async function refusedChanges({ forge, origin }, pull) {
    const marker = (0,publish_marker/* readMarker */.t7)(pull);
    if (marker?.withdrawn)
        return [];
    // Anyone can open a pull request from our branch and write a marker into it. Only someone with write access can push a commit.
    const trusted = marker?.changes && (pull.author.endsWith('[bot]') || (await forge.canWrite(pull.author)));
    const described = (trusted && marker.changes) || [];
    if (trusted && marker.head === pull.headSha)
        return described;
    for (const commit of await origin.log(pull, COMMITS_SEARCHED)) {
        const push = (0,trailers/* readTrailers */.t8)(commit);
        if (!push || push.after >= pull.number)
            continue;
        if (trusted && commit.id === marker.head)
            break;
        return [...push.changes.map(({ summary, edits }) => ({ summary, edits })), ...described];
    }
    return described;
}

;// CONCATENATED MODULE: ./src/publish/index.ts









const ATTEMPTS = 3;
/**
 * proposal → check → commit → push → pull request → status
 *
 * Brings a goal's branch and its pull request in line with a proposal, and gives what that adds to the report.
 */
async function publish(destination, proposal) {
    const { status } = proposal.outcome;
    for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
        // The model took its time, so nothing that was seen before it is relied on.
        const branch = await (0,publish_branch/* readBranchState */.mP)(destination);
        const pushedBefore = (0,publish_branch/* currentPush */.CR)(destination, branch);
        // On an issue, no change may be the answer to a question, which says nothing of the pull request.
        if (status === 'no-change' && !destination.closes)
            return closeIfNeedless(destination, branch);
        if (status === 'skipped' && pushedBefore)
            return finishEarlierPush(destination, branch, pushedBefore);
        if (status !== 'changed')
            return (0,publish_destination/* pullParts */.a)(branch.open);
        if (branch.hold)
            return (0,publish_destination/* skipped */.h)(branch.hold, branch.open);
        if (pushedBefore) {
            return finishEarlierPush(destination, branch, pushedBefore, await textIfSame(destination, proposal, pushedBefore));
        }
        const ending = (await whyNotPush(destination, proposal, branch)) ?? (await ship(destination, proposal, branch));
        if (ending)
            return ending;
    }
    throw new errors/* Fault */.vC(`${destination.branch} kept moving, so nothing was pushed. Give runs of one goal a \`concurrency\` group.`);
}
/** Gives nothing when someone else moved the branch first. */
async function ship(destination, proposal, branch) {
    const push = (0,commit/* planPush */.MG)(destination, proposal, branch);
    const head = await (0,commit/* commitRounds */.dU)(destination, proposal, commit => (0,trailers/* sealMessage */.lx)(commit, push));
    if (branch.open)
        await (0,publish_extras/* revokeAutoMerge */.MX)(destination, branch.open, branch.marker, push);
    destination.notify({
        type: 'step',
        step: 'publish',
        message: `Pushing ${head.slice(0, 7)} to ${destination.branch}.`,
    });
    if (!(await (0,commit/* moveBranch */.ob)(destination, branch.head, head)))
        return undefined;
    return (0,report/* goOnFrom */.US)({ headSha: head }, async () => {
        const { pull, operation } = await describePush(destination, branch, { head, push }, textOf(destination, proposal));
        if (pull.state !== 'open')
            return (0,publish_destination/* skipped */.h)(`Pull request ${pull.number} was ${pull.state} during the run.`, pull);
        // Another run of the same goal may have described our push before we could.
        return { ...(0,publish_destination/* pullParts */.a)(pull), pullRequestOperation: operation === 'none' ? 'updated' : operation };
    });
}

// EXTERNAL MODULE: ./src/publish/proposal.ts
var publish_proposal = __webpack_require__(649);
// EXTERNAL MODULE: ./src/repo/files.ts
var files = __webpack_require__(1163);
// EXTERNAL MODULE: ./src/repo/trees.ts
var repo_trees = __webpack_require__(2749);
// EXTERNAL MODULE: ./src/run/destination.ts + 4 modules
var run_destination = __webpack_require__(3878);
// EXTERNAL MODULE: ./src/run/proposal-file.ts
var proposal_file = __webpack_require__(7186);
// EXTERNAL MODULE: ./src/run/session.ts + 3 modules
var run_session = __webpack_require__(532);
;// CONCATENATED MODULE: ./src/run/publish.ts













/** Checks the token, origin and the base. Unless publishing is `required`, a run goes on without GitHub. */
async function openPublisher(session, repository, { required, issue }) {
    const { settings, guard } = session;
    const { head: commit, prefix } = repository;
    if (!commit)
        throw new errors/* Fault */.vC('The repository has no commit for a pull request to start from. Commit and push first.');
    await (0,proposal_file/* checkProposalPath */.OT)(session);
    const goal = guard.mask(issue?.headline ?? session.goal ?? '');
    const scope = { prefix, paths: settings.paths };
    const request = (0,publish_request/* requestId */.z2)(issue?.identity ?? goal, prefix, settings);
    async function optional(work) {
        try {
            return await work();
        }
        catch (error) {
            const hopeless = error instanceof publish_branch/* WrongCheckout */.Eq && !settings.dryRun;
            if (required || hopeless || session.signal.aborted || !(error instanceof errors/* Fault */.vC))
                throw error;
            session.notify({ type: 'warning', message: `Earlier pull requests were not looked at: ${error.message}` });
            return undefined;
        }
    }
    const candidates = (0,run_destination/* baseCandidates */.qr)(session, repository);
    const connection = required || settings.githubToken ? await optional(() => (0,run_destination/* connect */.Ng)(session, repository)) : undefined;
    const found = connection && (await optional(() => (0,run_destination/* findBase */.lN)(connection, candidates, commit)));
    const base = found?.base ?? (candidates.length === 1 ? candidates[0] : null);
    const branch = settings.branch ?? (0,publish_request/* branchName */.at)(issue ? (0,publish_request/* issueName */.X0)(issue.number) : goal, base, scope);
    (0,run_destination/* checkBranch */.DC)(branch, base);
    const destination = found && (0,run_destination/* destinationOf */.My)(session, connection, { goal, request, closes: issue?.number, branch, ...found });
    let closedPulls = null;
    return {
        branch,
        async preflight() {
            const seen = destination && (await optional(() => preflight(destination, { write: required })));
            if (!seen)
                return { refusals: [] };
            if ('refusals' in seen) {
                closedPulls = seen.closed ?? null;
                return seen;
            }
            if (!settings.dryRun)
                return seen;
            // A dry run is asked for its patch, so it goes on.
            session.notify({
                type: 'warning',
                message: `Without \`dry-run\`, this run would be skipped: ${seen.skipped.reason}`,
            });
            return { refusals: [] };
        },
        propose(outcome, trees, usage) {
            const target = { goal, request, asked: issue && { number: issue.number }, scope, branch };
            return saveOutcome(session, trees, { ...target, base: { branch: base, commit }, closedPulls, outcome, usage });
        },
        async publish(proposal) {
            const { status } = proposal.outcome;
            if (!destination || !required || (status !== 'changed' && status !== 'no-change'))
                return {};
            return publish({ ...destination, ...(await (0,run_destination/* findBase */.lN)(connection, [destination.base], commit)) }, proposal);
        },
    };
}
async function saveOutcome(session, trees, fields) {
    const files = await Promise.all(fields.outcome.rounds.map(round => trees.difference(round.parentTree, round.tree)));
    return (0,proposal_file/* saveProposal */.Ot)(session, { ...fields, files });
}
/** The proposal of a run that ended before it had a goal. Gives its path. */
async function saveSkipped(session, reason) {
    const { head: commit, prefix } = await (0,run_session/* repositoryFor */.cL)(session);
    if (!commit)
        return undefined;
    const [goal, scope] = ['No goal', { prefix, paths: [] }];
    const { path } = await (0,proposal_file/* saveProposal */.Ot)(session, {
        ...{ goal, request: (0,publish_request/* requestId */.z2)(goal, prefix, session.settings), scope, branch: (0,publish_request/* branchName */.at)(goal, null, scope) },
        ...{ base: { branch: null, commit }, closedPulls: null, files: [], usage: null },
        outcome: { status: 'skipped', reason, rounds: [], dropped: [] },
    });
    return path;
}
/** Mode publish. It calls no model, and runs nothing from the repository or the proposal. */
async function publishProposal(session, repository, asked) {
    const { settings } = session;
    const loaded = await (0,proposal_file/* loadProposal */.fI)(session);
    const { proposal, path } = loaded;
    const { goal, request, outcome } = proposal;
    return (0,report/* goOnFrom */.US)({ proposalPath: path }, async () => {
        (0,check_proposal/* checkClaims */.Kz)(proposal, settings);
        if (asked && !proposal.asked && outcome.status === 'skipped')
            return (0,report/* outcomeParts */.x9)(outcome);
        (0,check_proposal/* checkRequest */.yG)(proposal, asked);
        const access = await (0,run_destination/* connect */.Ng)(session, repository);
        const base = await (0,run_destination/* findBase */.lN)(access, (0,run_destination/* baseCandidates */.qr)(session, repository), proposal.base.commit);
        const own = { goal: session.goal && session.guard.mask(session.goal), base: base.base, branch: settings.branch };
        const branch = (0,check_proposal/* checkTarget */.e$)(proposal, own);
        (0,run_destination/* checkBranch */.DC)(branch, base.base);
        const patchPath = await checkedPatch(session, repository, loaded);
        const destination = (0,run_destination/* destinationOf */.My)(session, access, {
            goal,
            request,
            closes: proposal.asked?.number,
            branch,
            ...base,
        });
        return (0,report/* goOnFrom */.US)({ ...(0,report/* outcomeParts */.x9)(outcome), goal, branch, patchPath }, async () => (0,check_proposal/* rejectionOf */.h2)(proposal, settings) ?? (settings.dryRun ? {} : publish(destination, proposal)));
    });
}
/** Checks a proposal's files on the commit that they were made for, and saves their patch. */
async function checkedPatch(session, repository, { proposal, intact }, rulesFrom) {
    const { settings } = session;
    const last = proposal.outcome.rounds.at(-1);
    const atBase = { ...repository, head: proposal.base.commit };
    const trees = new repo_trees/* Trees */.Y(atBase, 'head');
    if (last)
        await (0,check_proposal/* checkFiles */.gw)(proposal, await (0,files/* openFiles */.K)(atBase, { from: 'head', settings, rulesFrom }), trees, settings);
    // Last, because every other check says more exactly what is wrong.
    if (!intact)
        throw (0,publish_proposal/* badProposal */.EA)('does not match its checksum');
    return last ? (0,run_session/* savePatch */.aZ)(session, trees, last.tree) : null;
}


/***/ })

};
