export const id = 5207;
export const ids = [5207,435];
export const modules = {

/***/ 1794:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   THRESHOLDS: () => (/* binding */ THRESHOLDS),
/* harmony export */   describeRates: () => (/* binding */ describeRates),
/* harmony export */   recommend: () => (/* binding */ recommend)
/* harmony export */ });
/* harmony import */ var _core_scores_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1028);
// What each threshold would have done to a set of scored commits. The benchmarks use this too.

const THRESHOLDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
/** Of each kind. With fewer, an interval can span more than half of the scale. */
const FEWEST = 10;
/** Sound commits are far more common than faulty ones, so to block one weighs more than to catch one. */
const BLOCK_WEIGHT = 2;
const BAR = 10;
const Z = 1.96;
function ratesAt(threshold, outcomes) {
    const rate = (faulty) => {
        const scores = outcomes.flatMap(outcome => (outcome.faulty === faulty ? (outcome.score ?? []) : []));
        return wilson(scores.filter(score => !(0,_core_scores_js__WEBPACK_IMPORTED_MODULE_0__/* .meets */ .D)(score, threshold)).length, scores.length);
    };
    return { threshold, caught: rate(true), blocked: rate(false) };
}
/** Wilson's score interval, which holds for small counts and at 0% and 100%. */
function wilson(count, of) {
    if (of === 0)
        return { count, of, share: 0, low: 0, high: 1 };
    const middle = (count + Z ** 2 / 2) / (of + Z ** 2);
    const reach = (Z * Math.sqrt((count * (of - count)) / of + Z ** 2 / 4)) / (of + Z ** 2);
    return { count, of, share: count / of, low: Math.max(0, middle - reach), high: Math.min(1, middle + reach) };
}
/** The best threshold, or null, and a sentence on why. Of equally good ones, the nearest to `current` wins. */
function recommend(outcomes, current) {
    const gain = ({ caught, blocked }) => caught.count * blocked.of - BLOCK_WEIGHT * blocked.count * caught.of;
    const change = ({ threshold }) => Math.abs(threshold - current);
    const ranked = THRESHOLDS.map(threshold => ratesAt(threshold, outcomes));
    const best = ranked.sort((a, b) => gain(b) - gain(a) || change(a) - change(b))[0];
    const { threshold, caught, blocked } = best;
    if (Math.min(caught.of, blocked.of) < FEWEST) {
        const scored = `${caught.of} faulty and ${blocked.of} other commits have a score, and it takes ${FEWEST} of each`;
        return { threshold: null, why: `The cases are too few to recommend a threshold: ${scored}.` };
    }
    if (gain(best) <= 0) {
        const why = 'No threshold is recommended: none catches faults more than twice as often as it blocks other commits.';
        return { threshold: null, why: `${why} Try more cases, or another \`review-model\`.` };
    }
    const effect = `It catches ${caught.count} of ${caught.of} faults, and blocks ${blocked.count} of ${blocked.of} other commits.`;
    const doubt = caught.low <= blocked.high ? ' The two intervals overlap, so more cases could change this.' : '';
    return { threshold, why: `Recommended threshold: ${threshold}. ${effect}${doubt}` };
}
/** A table with a row for each threshold, and a bar for each share. */
function describeRates(outcomes) {
    const percent = (share) => Math.round(share * 100);
    const cells = ({ count, of, share, low, high }) => [
        '█'.repeat(Math.round(share * BAR)).padEnd(BAR, '·') + ` ${count}/${of}`.padStart(2 * `${of}`.length + 2),
        `${percent(low)}-${percent(high)}%`,
    ];
    const rows = [
        ['Threshold', 'Faults caught', '95% range', 'Others blocked', '95% range'],
        ...THRESHOLDS.map(threshold => {
            const { caught, blocked } = ratesAt(threshold, outcomes);
            return [String(threshold), ...cells(caught), ...cells(blocked)];
        }),
    ];
    const widths = rows[0].map((_, column) => Math.max(...rows.map(row => row[column].length)));
    return rows.map(row => row.map((cell, column) => cell.padStart(widths[column])).join('  ')).join('\n');
}


/***/ }),

/***/ 5207:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  calibrateCommand: () => (/* binding */ calibrateCommand)
});

// EXTERNAL MODULE: ./src/core/scores.ts
var scores = __webpack_require__(1028);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/repo/git.ts
var repo_git = __webpack_require__(8800);
;// CONCATENATED MODULE: ./src/calibrate/blame.ts
// Reads a commit message for the earlier work that it names, and for whether it names it as the cause of a fault.
const REPOSITORY = String.raw `[\w.-]{1,100}/[\w.-]{1,100}`;
const HOST = String.raw `https?://[\w.:-]{1,100}/`;
const PULL_URL = String.raw `${HOST}(${REPOSITORY})/(?:pulls?|-/merge_requests)/(\d+)`;
const REFERENCE = new RegExp(String.raw `${PULL_URL}|\b(?:${HOST}${REPOSITORY}/commit/)?([0-9a-f]{7,64})\b|[#!](?<=(${REPOSITORY})?.)(\d+)\b|\b(?:gh-|(?:pr|pull request) )(\d+)\b`, 'gi');
/** Much quicker than `REFERENCE`, and most messages fail it: a number in brackets at a line's end is their own. */
const MAY_REFER = /[#!]\d+\b(?<!\(#\d+(?=\)$))|[0-9a-f]{7}|(?:pulls?\/|requests?[ /]|gh-|pr )\d/im;
const OWN_PULL = new RegExp(String.raw `^PR-URL: ${PULL_URL}|^See merge request (${REPOSITORY})?!(\d+)`, 'm');
const THING = String.raw `(?:the )?(?:(?:commit|pr|mr|pull request|merge|change|revision)s?:? )?[(\[<"'\x60]?$`;
const FAULT = 'regressions?|bugs?|breakage|crash|leak|race|typo|mistake';
const FROM = 'in|by|from|since|with|after';
/** Words between a fault and its cause, but not those of "a regression test for" or "a bug fixed in". */
const GAP = String.raw `(?: (?!test|fix|solv|resolv|address|found|seen|report|discuss|mention|describ|revert|intention)[\w'-]+){0,5}`;
/** How the words before a reference end when they blame it. */
const BLAMES_NEXT = new RegExp(String.raw `\b(?:(?:revert(?:s|ing)?|back(?:s|ing)? out|fix(?:es|up)?)(?: of)?:?` +
    String.raw `|(?:${FAULT}|regressed|broke|broken|caused):?${GAP},?[ -](?:${FROM}):?|regression(?: of|:)) ${THING}`);
/** Features are introduced too. So this counts only in a message that speaks of trouble, and not after "the flag was". */
const INTRODUCES_NEXT = new RegExp(String.raw `(?<!\bthe (?!issue|problem|error|failure)\S+ (?:\w+ )?(?:was|were) )\bintroduced${GAP}[ -](?:${FROM}|when):? ${THING}`);
const TROUBLE = new RegExp(String.raw `\b(?:${FAULT}|fix|(?:un)?br[eo]a?k|regress|error|fail|wrong|incorrect|hang)`, 'i');
const BLAMES_PREVIOUS = new RegExp(String.raw `^[)\x60]?(?: \(.{0,150}?\))?,?(?: commit| which| has| \w+ly)* ` +
    String.raw `(?:broke|breaks|regressed|caused|causes|(?:introduce[ds]|added)(?: [\w-]+){0,3} (?:${FAULT}))\b`);
const DENIED = /(?:\bnot|n't|\bnever|\bno)(?: (?:a|an|be|been|really|actually|to))* $/;
/** What stands between two references in one list. */
const LISTED = /^(?: \(.{0,150}\))?(?:,|,? and|) (?:commit )?$/;
const REACH = 200;
/** A revert only repeats older code, so it is neither a fault nor a fair example of a sound commit. */
function isRevert(message) {
    return /^(?:Revert|Reapply)\b|\n\s*This reverts commit/.test(message);
}
/** The pull request that a commit came from, as a merge, a squash or a trailer records it. */
function ownPull(message) {
    const inSubject = /^Merge pull request #(\d+)|^.*\(#(\d+)\)[ \r]*(?:\n|$)/.exec(message);
    if (inSubject)
        return { pull: (inSubject[1] ?? inSubject[2]) };
    const trailer = OWN_PULL.exec(message);
    return trailer ? { pull: (trailer[2] ?? trailer[4]), repository: trailer[1] ?? trailer[3] } : undefined;
}
/** Everything that the message names and `isKnown` accepts. */
function mentionsIn(message, isKnown) {
    const mentions = [];
    let last = { end: 0, blames: false };
    for (const match of MAY_REFER.test(message) ? message.matchAll(REFERENCE) : []) {
        const [text, urlRepository, urlPull, id, repository, number, spelled] = match;
        const reference = id
            ? { id: id.toLowerCase() }
            : { pull: (urlPull ?? number ?? spelled), repository: urlRepository ?? repository };
        if (!isKnown(reference))
            continue;
        const [start, end] = [match.index - (repository?.length ?? 0), match.index + text.length];
        const before = flat(message.slice(Math.max(last.end, start - REACH), start));
        const cue = BLAMES_NEXT.exec(before) ?? (TROUBLE.test(message) ? INTRODUCES_NEXT.exec(before) : null);
        const blames = cue
            ? !DENIED.test(before.slice(0, cue.index))
            : (last.blames && LISTED.test(before)) || BLAMES_PREVIOUS.test(flat(message.slice(end, end + REACH)));
        mentions.push({ reference, blames });
        last = { end, blames };
    }
    // After a squash or a rebase, the id in a revert's message may be in no history. Its subject still is.
    const subject = /^Revert "(.+)"/.exec(message)?.[1];
    if (subject && !mentions.some(({ blames }) => blames) && isKnown({ subject })) {
        mentions.push({ reference: { subject }, blames: true });
    }
    return mentions;
}
/** Messages are wrapped anywhere, but no sentence goes on after a blank line. */
function flat(text) {
    return text
        .toLowerCase()
        .replace(/\n\s*\n/g, '. ')
        .replace(/\s+/g, ' ');
}

;// CONCATENATED MODULE: ./src/calibrate/history.ts



/** Keeps the log within what one string can hold. */
const MOST_COMMITS = 300_000;
/** The digits that every abbreviated id has. A number is a much quicker key than a string. */
const startOf = (id) => parseInt(id.slice(0, 7), 16);
/** Reads one `git log`, and finds what it blames. */
async function readHistory(git, head) {
    const format = ['-z', '--no-show-signature', '--encoding=UTF-8', '--format=%H %P%n%B'];
    const [log, remotes] = await Promise.all([
        // Into a pipe, git would otherwise write each commit by itself.
        git.text(['log', ...format, `--max-count=${MOST_COMMITS}`, head, '--'], { env: { GIT_FLUSH: '0' } }),
        git.text(['config', '--get-regexp', String.raw `^remote\..*\.url$`], { allowExit: [1] }),
    ]);
    const commits = (0,repo_git/* splitNul */.K5)(log).map((entry, at) => {
        const end = entry.indexOf('\n');
        const gap = entry.indexOf(' ');
        const parents = end > gap + 1 ? entry.slice(gap + 1, end).split(' ') : [];
        return { id: entry.slice(0, gap), at, parents, message: entry.slice(end + 1) };
    });
    const resolve = resolverOf(commits, remotes);
    const fixes = new Map();
    const doubtful = new Set();
    for (const commit of commits) {
        for (const { reference, blames } of mentionsIn(commit.message, named => resolve(named, commit).length > 0)) {
            const named = resolve(reference, commit);
            for (const other of named)
                doubtful.add(other);
            if (blames)
                doubtful.add(commit);
            // Of a pull request that landed as several commits, nothing says which was at fault.
            if (blames && named.length === 1 && !isRevert(named[0].message))
                fixes.set(named[0], commit);
        }
    }
    for (const commit of mergedBy(commits, fixes))
        doubtful.add(commit);
    return { commits, fixes, doubtful };
}
function subjectOf({ message }) {
    return /^.*/.exec(message)[0];
}
/** Gives the commits that a reference in the message of `from` stands for. Each index is built on first use. */
function resolverOf(commits, remotes) {
    const hosted = remotes.split('\n').filter(line => /^\S+ (?!file:)[^/]+:/.test(line));
    const names = hosted.map(line => /([^/:]*?)(?:\.git)?\/?$/.exec(line.toLowerCase())[1]);
    // A fork has another owner and the same name. With no remote on a host, any repository may be this one.
    const isOurs = (repository) => names.length === 0 || names.includes(repository.split('/')[1]);
    let byId, bySubject, byPull;
    return (reference, from) => {
        if ('id' in reference) {
            byId ??= (0,core_text/* groupBy */.$z)(commits, ({ id }) => startOf(id));
            const alike = byId.get(startOf(reference.id)) ?? [];
            return alike.filter(({ id }) => id.startsWith(reference.id));
        }
        if ('subject' in reference) {
            bySubject ??= (0,core_text/* groupBy */.$z)(commits, subjectOf);
            const alike = bySubject.get(reference.subject) ?? [];
            return alike.filter(({ at }) => at > from.at).slice(0, 1);
        }
        byPull ??= (0,core_text/* groupBy */.$z)(commits, ({ message }) => Number(ownPull(message)?.pull));
        const landed = byPull.get(Number(reference.pull)) ?? [];
        if (landed.includes(from))
            return [];
        const named = reference.repository?.toLowerCase();
        return landed.filter(({ at, message }) => {
            const own = ownPull(message).repository?.toLowerCase();
            return at > from.at && (!named || (own ? own === named : isOurs(named)));
        });
    };
}
/** The commits that a blamed merge brought into the main line. */
function mergedBy(commits, blamed) {
    if (![...blamed.keys()].some(({ parents }) => parents.length > 1))
        return [];
    const unseen = new Map(commits.map(commit => [commit.id, commit]));
    const mainLine = [];
    for (let commit = commits[0]; commit; commit = unseen.get(commit.parents[0]))
        mainLine.push(commit);
    return mainLine.reverse().flatMap(merge => {
        const brought = [merge];
        unseen.delete(merge.id);
        for (const { parents } of brought) {
            for (const id of parents) {
                const parent = unseen.get(id);
                if (parent && unseen.delete(id))
                    brought.push(parent);
            }
        }
        return blamed.has(merge) ? brought : [];
    });
}

// EXTERNAL MODULE: ./src/calibrate/rates.ts
var rates = __webpack_require__(1794);
;// CONCATENATED MODULE: ./src/calibrate/describe.ts




const NO_CASES = 'No commit here is blamed by a later one, so the cases are too few to recommend a threshold. ' +
    'A revert, "Fixes: <commit>" or "regression in <commit or pull request>" makes a case.';
/** The report for a person: the rates, the advice, and each miss and block to check. A dry run lists the cases. */
function describeCalibration({ cases, dryRun, threshold, current, why }) {
    if (cases.length === 0)
        return NO_CASES;
    if (dryRun)
        return cases.map(listed).join('\n');
    if (cases.every(({ score }) => score === null))
        return why;
    const at = threshold ?? current;
    const list = (title, faulty, passed) => {
        const members = cases.filter(one => one.faulty === faulty && one.score !== null && (0,scores/* meets */.D)(one.score, at) === passed);
        return members.length > 0 ? [`${title} at ${at}:`, ...members.map(explained)].join('\n') : '';
    };
    const unread = cases.filter(({ score, reason }) => score === null && reason !== undefined).length;
    return (0,core_text/* sections */.V0)((0,rates.describeRates)(cases), why, unread > 0 && `Not counted: ${(0,core_text/* plural */.LS)(unread, 'commit')} in which the gate leaves out every file.`, list('Faults missed', true, true), list('Faults caught', true, false), list('Others blocked', false, false));
}
function listed({ commit, fix }) {
    return fix ? `faulty  ${named(commit)}\n        blamed by ${named(fix)}` : `other   ${named(commit)}`;
}
function explained({ commit, fix, score, reason = '' }) {
    const gate = `    Score ${score}, ${(0,core_text/* shorten */.ml)((0,core_text/* oneLine */.TN)(reason), 500)}`;
    const later = fix ? [`    Fixed by ${fix.id.slice(0, 10)} ${(0,core_text/* shorten */.ml)((0,core_text/* oneLine */.TN)(fix.message), 300)}`] : [];
    return [`  ${named(commit)}`, gate, ...later].join('\n');
}
function named(commit) {
    return `${commit.id.slice(0, 10)} ${(0,core_text/* shorten */.ml)(subjectOf(commit), 100)}`;
}

// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/model/prices.ts
var prices = __webpack_require__(435);
// EXTERNAL MODULE: ./src/patch/index.ts + 43 modules
var patch = __webpack_require__(8653);
// EXTERNAL MODULE: ./src/repo/repository.ts
var repo_repository = __webpack_require__(4198);
// EXTERNAL MODULE: ./src/run/session.ts + 3 modules
var run_session = __webpack_require__(532);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 7 modules
var schemas = __webpack_require__(2311);
// EXTERNAL MODULE: ./src/gate/diff.ts + 2 modules
var gate_diff = __webpack_require__(5748);
// EXTERNAL MODULE: ./src/gate/record.ts
var record = __webpack_require__(9690);
// EXTERNAL MODULE: ./src/gate/score.ts
var score = __webpack_require__(2677);
// EXTERNAL MODULE: ./src/repo/commit-files.ts
var commit_files = __webpack_require__(4041);
// EXTERNAL MODULE: ./src/repo/partial-clone.ts
var partial_clone = __webpack_require__(7293);
// EXTERNAL MODULE: ./src/run/prompts.ts
var run_prompts = __webpack_require__(3914);
// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/policy/index.ts
var src_policy = __webpack_require__(5086);
// EXTERNAL MODULE: ./src/repo/listing.ts
var listing = __webpack_require__(6540);
// EXTERNAL MODULE: ./src/repo/objects.ts
var objects = __webpack_require__(8960);
;// CONCATENATED MODULE: ./src/calibrate/old-names.ts
// Today's rules hide files by today's names, and the past knows the same files by others.






/** Gives, for a commit among the newest `depth`, the globs that `exclude` needs to hide in it what is hidden today. */
async function openOldNames({ git, prefix }, head, exclude, depth) {
    async function filesAt(commit) {
        const { ignoreFiles, all: paths } = await (0,listing/* gptignoreAt */.Bm)(git, commit);
        const policy = (0,src_policy/* createPolicy */.BV)({ prefix, exclude, ignoreFiles, wholeRepository: true });
        return { paths, hides: path => policy.whyHidden(path) !== undefined };
    }
    const today = await filesAt(head);
    const present = new Set(today.paths.flatMap(path => [path, ...(0,patch/* foldersAbove */.Zv)(path)]));
    const oldNames = new Set();
    const isHidden = (path) => today.hides(path) || [path, ...(0,patch/* foldersAbove */.Zv)(path)].some(name => oldNames.has(name));
    const hidesAny = exclude.length > 0 || today.paths.some(today.hides);
    for (const { id, added, deleted } of hidesAny ? await additionsAndDeletions(git, head, depth) : []) {
        const arrivals = new Map((deleted.length > 0 ? added.filter(isHidden) : []).map(path => [(0,posix_.basename)(path), path]));
        if (arrivals.size === 0)
            continue;
        const pairs = await (0,objects/* changedEntries */.bF)(git, `${id}^`, id, { renames: true });
        const renamed = new Map(pairs.map(pair => [pair.old?.path, pair.new?.path]));
        for (let from of deleted) {
            // Git does not pair a file that was edited much on its way, but it has usually kept its name.
            let to = renamed.get(from) ?? arrivals.get((0,posix_.basename)(from));
            if (!to || !isHidden(to))
                continue;
            while (!present.has((0,posix_.dirname)(from)) && from.includes('/') && isHidden(`${(0,posix_.dirname)(to)}/any-file`)) {
                ;
                [from, to] = [(0,posix_.dirname)(from), (0,posix_.dirname)(to)];
            }
            oldNames.add(from);
        }
    }
    return async ({ id, parents }) => {
        // A rule goes when its files do, and what it hid then is still private.
        const then = await Promise.all([id, parents[0]].map(filesAt));
        const gone = then.flatMap(({ paths, hides }) => paths.filter(path => !present.has(path) && hides(path)));
        return [...new Set([...oldNames, ...gone.filter(path => !isHidden(path))])].map(path => `/${path}`);
    };
}
/** Newest first. It compares no content, so it is quick and needs no blob. */
async function additionsAndDeletions(git, head, depth) {
    const input = await git.text(['rev-list', `--max-count=${depth}`, head, '--']);
    const options = ['--stdin', '-r', '-z', '--name-status', '--no-renames', '--diff-filter=AD'];
    const fields = (0,repo_git/* splitNul */.K5)(await git.text(['diff-tree', ...options], { input }));
    const commits = [];
    for (let at = 0; at < fields.length; at++) {
        const field = fields[at];
        if (field.length > 1)
            commits.push({ id: field, added: [], deleted: [] });
        else
            commits.at(-1)[field === 'A' ? 'added' : 'deleted'].push(fields[++at]);
    }
    return commits;
}

;// CONCATENATED MODULE: ./src/calibrate/blind.ts












/** The lowest score of a commit's parts, and the reason for it. Null when the gate leaves out all that it changes. */
const caseScore = schemas/* object */.Ikc({ score: schemas/* number */.aig().nullable(), reason: schemas/* string */.YjP() });
async function openBlindGate(session, repository, head, cases) {
    const { git, root, prefix, gitDir } = repository;
    const { settings, guard } = session;
    const memory = openStore(gitDir, guard);
    const notify = event => (event.type === 'warning' ? session.notify(event) : undefined);
    // Today's AGENTS.md may tell of the very fault, so it is read as it was. Prompts and what is withheld are today's.
    const placeAt = (parent) => ({
        ...{ root, prefix },
        async read(path) {
            const commit = /(?:^|\/)AGENTS\.md$/.test(path) ? parent : head;
            return commit ? (0,commit_files/* readGuidanceAt */.wq)(git, commit, path) : undefined;
        },
    });
    const prompts = await (0,run_prompts/* openPrompts */.G)(session, placeAt());
    const systems = [prompts.system('review'), prompts.system('reflect')];
    const { model: writer, reviewModel = writer, modelOptions, exclude, contextTokens, lookUps } = settings;
    const standard = JSON.stringify([reviewModel, modelOptions, exclude, contextTokens, lookUps, prefix, systems]);
    const keyOf = ({ commit }) => (0,record/* plainDigest */.v4)(standard + commit.id);
    let model;
    let isSpent = false;
    async function openModel(correction) {
        if (model)
            return model;
        const { createModel } = await __webpack_require__.e(/* import() */ 4137).then(__webpack_require__.bind(__webpack_require__, 4137));
        const { model: inner } = await createModel({ ...session, notify, correction, memory });
        const ask = question => inner.ask(question).catch((error) => {
            isSpent ||= error instanceof errors/* BudgetSpent */.KI;
            throw error;
        });
        return (model = { ...inner, ask });
    }
    const depth = Math.max(0, ...cases.map(({ commit }) => commit.at + 1));
    let oldNames;
    const shared = { ...session, notify, openModel };
    /** The judge gets the diff and the commit's own files: no message, no goal and nothing later. */
    async function gate(one) {
        const parent = one.commit.parents[0];
        const range = { base: head, mergeBase: parent, head: one.commit.id };
        const prompter = await (0,run_prompts/* openPrompter */.A)(shared, placeAt(parent));
        await (0,partial_clone/* fetchChangedFiles */.i_)(git, range);
        const namesIn = await (oldNames ??= openOldNames(repository, head, exclude, depth));
        const diff = await (0,gate_diff/* readDiff */.i)(repository, range, [...exclude, ...(await namesIn(one.commit))]);
        const gating = {
            prompter,
            settings,
            goal: undefined,
            diff,
            workspace: { files: diff.head },
            prefix,
            digest: record/* plainDigest */.v4,
        };
        const { parts, failure } = (await (0,score/* scoreDiff */.e)(gating, (0,record/* emptyRecord */.FR)())).scored;
        if (failure !== null)
            return { failure };
        const [worst] = parts;
        const place = worst?.lines[0] ? `${worst.lines[0].path}:${worst.lines[0].line}` : worst?.paths.join(', ');
        const found = { score: worst?.score ?? null, reason: worst ? `${place}: ${worst.reason}` : '' };
        memory.set(keyOf(one), found);
        return found;
    }
    return {
        promptTokens: (0,core_text/* estimateTokens */.bP)(systems.join('')) / systems.length,
        known: one => caseScore.safeParse(memory.get(keyOf(one))).data,
        connect: async () => void (await (0,run_prompts/* openPrompter */.A)(shared, placeAt())),
        score: one => gate(one).catch((error) => ({ failure: (0,errors/* messageOf */.bD)(error) })),
        isSpent: () => isSpent,
        spent: () => model?.usage().total,
    };
}
const VERSION = 1;
/**
 * What earlier runs paid for, in the git folder: one JSON line for each entry, where the last for a key counts. It is
 * only ever appended to, so a kill can damage one line at most. Lines that are damaged or newer are passed over.
 */
function openStore(gitDir, guard) {
    const file = (0,external_node_path_.join)(gitDir, 'reflectdiff', 'calibration.jsonl');
    const entries = new Map();
    for (const line of (0,external_node_fs_.existsSync)(file) ? (0,external_node_fs_.readFileSync)(file, 'utf8').split('\n') : []) {
        const { version, key, value } = (0,core_text/* fieldsOf */.Pf)((0,core_text/* parseJson */.qF)(line));
        if (version === VERSION)
            entries.set(key, value);
    }
    return {
        get: key => entries.get(key),
        set(key, given) {
            const value = guard.maskAll(given);
            entries.set(key, value);
            try {
                (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
                (0,external_node_fs_.appendFileSync)(file, `\n${JSON.stringify({ version: VERSION, key, value })}`);
            }
            catch (error) {
                throw new errors/* UserError */.yo(`A reply could not be saved in ${file}: ${(0,errors/* messageOf */.bD)(error)}. Fix that and run again.`);
            }
        },
    };
}

;// CONCATENATED MODULE: ./src/calibrate/cases.ts


/** A larger commit would use up the budget of many others. */
const MOST_LINES = 2000;
/** How many neighbours are measured. The next step is taken only for a fault that has no close match yet. */
const NEIGHBOURS = [2, 4, 8, 16];
/** Of the same kind, and between half and twice the size. */
const CLOSE = Math.log(2);
const OTHER_KIND = 2;
/** How far along the log a neighbour may be. */
const FARTHEST = 2000;
/** The newest `limit` blamed commits, each followed by a like commit of its time that nobody blamed, if there is one. */
async function chooseCases(git, history, limit) {
    const shapes = new Map();
    const measure = async (commits) => {
        const unknown = [...new Set(commits)].filter(({ id }) => !shapes.has(id));
        for (const [id, shape] of await shapesOf(git, unknown))
            shapes.set(id, shape);
    };
    const linesOf = ({ id }) => shapes.get(id)?.lines ?? 0;
    const isFit = (commit) => linesOf(commit) > 0 && linesOf(commit) <= MOST_LINES;
    const blamed = [...history.fixes.keys()].filter(({ parents }) => parents.length > 0).sort((a, b) => a.at - b.at);
    const faults = [];
    while (faults.length < limit && blamed.length > 0) {
        const next = blamed.splice(0, limit - faults.length);
        await measure(next);
        faults.push(...next.filter(isFit));
    }
    const pairs = new Map();
    const taken = new Set();
    for (const count of NEIGHBOURS) {
        const single = faults.filter(fault => !pairs.has(fault));
        const neighbours = single.map(fault => neighboursOf(fault, history, count));
        await measure(neighbours.flat());
        for (const [index, fault] of single.entries()) {
            const distance = ({ id }) => distanceBetween(shapes.get(fault.id), shapes.get(id));
            const free = neighbours[index].filter(other => isFit(other) && !taken.has(other));
            const [best] = free.sort((a, b) => distance(a) - distance(b));
            if (!best || (distance(best) > CLOSE && count !== NEIGHBOURS.at(-1)))
                continue;
            pairs.set(fault, best);
            taken.add(best);
        }
    }
    return faults
        .flatMap(fault => [fault, pairs.get(fault) ?? []].flat())
        .map(commit => ({ commit, fix: history.fixes.get(commit), lines: linesOf(commit) }));
}
/** The nearest commits in the log that may be taken for sound. */
function neighboursOf(fault, { commits, doubtful }, count) {
    const found = [];
    for (let step = 1; step <= FARTHEST && found.length < count; step++) {
        for (const other of [commits[fault.at + step], commits[fault.at - step]]) {
            if (other?.parents.length === 1 && !doubtful.has(other) && !isRevert(other.message))
                found.push(other);
        }
    }
    return found;
}
function distanceBetween(a, b) {
    return Math.abs(Math.log(a.lines / b.lines)) + (a.kind === b.kind ? 0 : OTHER_KIND);
}
/** Against each commit's first parent, so that a merge stands for its whole pull request. */
async function shapesOf(git, commits) {
    const shapes = new Map();
    if (commits.length === 0)
        return shapes;
    const input = commits.map(({ id, parents }) => `${id} ${parents[0]}\n`).join('');
    const output = await git.text(['diff-tree', '--stdin', '--always', '-r', '-M', '--numstat'], { input });
    for (const block of output.split(/^(?=[0-9a-f]{40,}$)/m)) {
        const files = Array.from(block.matchAll(/^(\d+)\t(\d+)\t(.*?)["}]*$/gm), ([, added, removed, path]) => ({
            lines: Number(added) + Number(removed),
            kind: external_node_path_.posix.extname(path),
        })).sort((a, b) => b.lines - a.lines);
        const lines = files.reduce((sum, file) => sum + file.lines, 0);
        shapes.set(block.slice(0, block.indexOf('\n')), { lines, kind: files[0]?.kind ?? '' });
    }
    return shapes;
}

;// CONCATENATED MODULE: ./src/calibrate/index.ts










const PARALLEL_CASES = 4;
/** After so many in a row, the fault is with the endpoint or the key, and not with the commits. */
const MOST_FAILURES = 6;
/** history → blamed commits, each with a sound one → the gate, blind → a threshold. */
async function calibrate({ limit, keepGoing, ...options }) {
    const session = await (0,run_session/* openSession */.fA)(options);
    const { settings, notify, guard } = session;
    const repository = await (0,run_session/* repositoryFor */.cL)(session);
    const { git, head } = repository;
    if (!head)
        throw new errors/* UserError */.yo('This repository has no commit yet, so there is no history to calibrate on.');
    if (await (0,repo_repository/* isShallow */.fE)(git)) {
        throw new errors/* UserError */.yo('This is a shallow clone, and calibrating needs the whole history. Run "git fetch --unshallow", or give actions/checkout `fetch-depth: 0`.');
    }
    const tell = (message) => notify({ type: 'step', step: 'calibrate', message });
    const history = await readHistory(git, head);
    const chosen = await chooseCases(git, history, limit);
    const faults = chosen.filter(({ fix }) => fix).length;
    const blamed = `Later messages blame ${history.fixes.size} of ${(0,core_text/* plural */.LS)(history.commits.length, 'commit')}.`;
    tell(`${blamed} The cases are ${faults} of those, and ${(0,core_text/* plural */.LS)(chosen.length - faults, 'other')}.`);
    const gate = await openBlindGate(session, repository, head, chosen);
    const results = new Map(chosen.map(one => [one, gate.known(one)]));
    const left = chosen.filter(one => !results.get(one));
    if (left.length < chosen.length)
        tell(`Scores kept from an earlier run: ${chosen.length - left.length}.`);
    if (left.length > 0)
        tell(describeCost(left, gate.promptTokens, settings));
    if (left.length > 0 && !settings.dryRun)
        await gateAll(session, gate, results, keepGoing);
    const cases = chosen.map(one => ({ ...one, faulty: !!one.fix, score: null, ...results.get(one) })).map(guard.maskAll);
    return {
        ...(0,rates.recommend)(cases, settings.threshold),
        ...{ cases, dryRun: settings.dryRun, current: settings.threshold },
        ...{ outOfBudget: gate.isSpent(), spent: gate.spent() },
    };
}
/** Fills in the results that are missing, in order, so that a run that stops early has whole pairs. */
async function gateAll({ notify, signal }, gate, results, keepGoing) {
    await gate.connect();
    let done = [...results.values()].filter(Boolean).length;
    let failures = 0;
    await (0,patch/* mapConcurrent */._k)([...results], PARALLEL_CASES, async ([one, known]) => {
        if (gate.isSpent() || (failures >= MOST_FAILURES && !keepGoing))
            return;
        if (known)
            return void (failures = 0);
        const result = await gate.score(one);
        signal.throwIfAborted();
        if ('failure' in result && gate.isSpent())
            return;
        results.set(one, result);
        failures = 'failure' in result ? failures + 1 : 0;
        const outcome = 'failure' in result ? 'failed' : `scored ${result.score ?? 'nothing'}`;
        const message = `${++done} of ${results.size}: ${one.commit.id.slice(0, 10)} ${outcome}`;
        notify({ type: 'step', step: 'calibrate', message });
    });
}
/** In tokens: the code that comes with any diff, what each changed line adds to that, and a reply. */
const REQUEST = { base: 2500, perLine: 40, reply: 500 };
/** A review and a score. Each round of look-ups repeats a request, and about one is to be expected. */
const REQUESTS = { plain: 2, withLookUps: 3 };
/** Says what the cases will cost, and how many of them the budget covers. It is judged by their size alone. */
function describeCost(cases, promptTokens, settings) {
    const { model, reviewModel = model, price, lookUps, maxTokens, maxCost = Infinity } = settings;
    const modelPrice = (0,prices/* priceOf */.x)(reviewModel, price);
    const requests = lookUps > 0 ? REQUESTS.withLookUps : REQUESTS.plain;
    let [tokens, cost, covered] = [0, 0, 0];
    for (const { lines } of cases) {
        const input = promptTokens + REQUEST.base + REQUEST.perLine * lines;
        tokens += requests * (input + REQUEST.reply);
        if (modelPrice)
            cost += requests * (0,prices/* costOf */.h)({ input, cached: 0, cacheWrites: 0, output: REQUEST.reply }, modelPrice);
        if (tokens <= maxTokens && cost <= maxCost)
            covered++;
    }
    const amount = Number(tokens.toPrecision(2)).toLocaleString('en-US');
    const dollars = modelPrice ? `or $${cost.toFixed(2)}` : 'at an unknown `price`';
    const estimate = `Gating ${(0,core_text/* plural */.LS)(cases.length, 'commit')} with ${reviewModel} will cost about ${amount} tokens, ${dollars}.`;
    return covered === cases.length ? estimate : `${estimate} \`max-tokens\` and \`max-cost\` cover about ${covered}.`;
}

// EXTERNAL MODULE: ./src/report/usage.ts
var usage = __webpack_require__(2281);
// EXTERNAL MODULE: ./src/settings/outputs.ts
var outputs = __webpack_require__(9115);
// EXTERNAL MODULE: ./src/cli/input.ts
var input = __webpack_require__(8278);
;// CONCATENATED MODULE: ./src/cli/calibrate.ts







async function calibrateCommand(line) {
    const { flags, operands, terminal } = line;
    if (operands.length > 0)
        throw new errors/* UserError */.yo('calibrate takes only flags. It reads the history of the current branch.');
    const limit = Number(flags.limit ?? 200);
    if (!Number.isInteger(limit) || limit < 1)
        throw new errors/* UserError */.yo('--limit must be a whole number above 0.');
    // The cost and the progress are told even where standard error is no terminal: this runs for minutes.
    const onProgress = (event) => event.type === 'step' ? terminal.tell(event.message) : terminal.progress(event);
    const keepGoing = flags['keep-going'] === true;
    const calibration = await calibrate({ ...(await (0,input/* optionsOf */.cz)(line)), onProgress, limit, keepGoing });
    const { cases, threshold, dryRun, outOfBudget, spent } = calibration;
    if (flags.json) {
        const rows = cases.map(({ commit, faulty, score, fix, reason, failure }) => ({
            ...{ commit: commit.id, faulty, score },
            ...{ fix: fix?.id ?? null, reason: reason ?? failure ?? null },
        }));
        terminal.printJson({ cases: rows, threshold });
    }
    else {
        terminal.print(describeCalibration(calibration));
    }
    if (spent)
        terminal.tell(`This run used ${(0,usage/* spendLine */.x)(spent)}.`);
    const left = cases.filter(({ reason }) => reason === undefined);
    if (dryRun || left.length === 0)
        return 0;
    const failed = left.find(({ failure }) => failure);
    const cause = failed
        ? `error: ${failed.commit.id.slice(0, 10)} could not be gated. ${failed.failure}`
        : 'The budget is spent: see `max-tokens` and `max-cost`.';
    terminal.tell(`${cause}\n${left.length} of ${(0,core_text/* plural */.LS)(cases.length, 'case')} left. Run it again to go on from here.`);
    // To stop at the budget is what was asked for, provided that it bought something.
    return !failed && outOfBudget && left.length < cases.length ? 0 : outputs/* STATUSES */.f.error.exitCode;
}


/***/ }),

/***/ 8278:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bq: () => (/* binding */ goalOptionsOf),
/* harmony export */   cz: () => (/* binding */ optionsOf),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4296);
/* harmony import */ var _core_saved_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9390);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2020);
/* harmony import */ var _patch_encoding_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8113);
/* harmony import */ var _run_guidance_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1883);
/* harmony import */ var _settings_typed_values_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6928);









const FILE_PROBLEMS = {
    ENOENT: 'there is no such file',
    EISDIR: 'it is a folder',
    EACCES: 'permission was denied',
};
async function optionsOf(line) {
    const { inputs, flags, signal, terminal } = line;
    const options = { ...inputs, signal, onProgress: terminal.progress };
    if (typeof flags.replay === 'string')
        options.replay = flags.replay;
    if (typeof flags.resume === 'string')
        options.resume = flags.resume;
    if (inputs.goalFile === '-' && !inputs.goal) {
        options.goal = (await readText('-', line, { what: 'goal' })).text;
        if (options.goal.trim() === '')
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('The goal-file is standard input, which is empty.');
        delete options.goalFile;
    }
    return options;
}
/** The options of a command whose operands are `GOAL [PATH...]`. When a flag gives the goal, all of them are paths. */
async function goalOptionsOf(line) {
    const options = await optionsOf(line);
    const operands = [...line.operands];
    if (!options.goal && !options.goalFile)
        options.goal = operands.shift();
    const hasTask = options.goal?.trim() || options.goalFile || options.issue || options.trigger;
    if (!hasTask && (0,_settings_typed_values_js__WEBPACK_IMPORTED_MODULE_8__/* .unquote */ ._n)(line.inputs.mode ?? '').toLowerCase() !== 'publish') {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('There is no goal. Give it in quotes after the command, or with --goal-file.');
    }
    const directory = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)((0,_settings_typed_values_js__WEBPACK_IMPORTED_MODULE_8__/* .unquote */ ._n)(line.inputs.workingDirectory ?? ''));
    const paths = operands.map(operand => pathFrom(directory, operand));
    return paths.length > 0 ? { ...options, paths: [...(0,_settings_typed_values_js__WEBPACK_IMPORTED_MODULE_8__/* .readList */ .LD)(line.inputs.paths ?? ''), ...paths] } : options;
}
function pathFrom(directory, operand) {
    if (operand.startsWith('!'))
        return `!${pathFrom(directory, operand.slice(1))}`;
    // A path may name a file that is still to be written, but plain words are a goal that lost its quotes.
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(operand) && !/[/*?{[]|^\S*\.\S+$/.test(operand)) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`"${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_5__/* .shorten */ .ml)(operand, 60)}" is not a file or folder. Give one goal, in quotes or with --goal-file, and start a new path with ./`);
    }
    const real = (path) => ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path) : path);
    const path = (0,_run_guidance_js__WEBPACK_IMPORTED_MODULE_7__/* .within */ .ux)(directory, operand) ?? (0,_run_guidance_js__WEBPACK_IMPORTED_MODULE_7__/* .within */ .ux)(real(directory), real(operand));
    if (path === undefined) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${operand} is outside ${directory}. Run from a folder that holds it, or set --working-directory.`);
    }
    return path || '.';
}
/** Reads a file, a named pipe or, for `-`, standard input. */
async function readText(file, { signal }, { what }) {
    if (file === '-' && process.stdin.isTTY) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`There is no ${what} to read. Name a file, or pipe the ${what} into this command.`);
    }
    const name = file === '-' ? 'Standard input' : file;
    const chunks = [];
    let size = 0;
    try {
        for await (const chunk of (0,node_stream__WEBPACK_IMPORTED_MODULE_2__.addAbortSignal)(signal, file === '-' ? process.stdin : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(file))) {
            chunks.push(chunk);
            size += chunk.length;
            if (size > _patch_encoding_js__WEBPACK_IMPORTED_MODULE_6__/* .MAX_REPLY_BYTES */ .Kf)
                throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`it is over the limit of ${_patch_encoding_js__WEBPACK_IMPORTED_MODULE_6__/* .MAX_REPLY_BYTES */ .Kf / 2 ** 20} MiB`);
        }
    }
    catch (error) {
        const problem = FILE_PROBLEMS[error.code ?? ''] ?? (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error);
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${name} cannot be read as the ${what}: ${problem}.`);
    }
    const bytes = Buffer.concat(chunks);
    return { text: (0,_core_saved_text_js__WEBPACK_IMPORTED_MODULE_4__/* .readSavedText */ .Z)(bytes, { name, keepEndings: what === 'edit' }), encoding: (0,_patch_encoding_js__WEBPACK_IMPORTED_MODULE_6__/* .decodeFile */ .JG)(bytes)?.encoding };
}


/***/ }),

/***/ 435:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ costOf),
/* harmony export */   x: () => (/* binding */ priceOf)
/* harmony export */ });
/** OpenAI's list prices of December 2026. */
const BUILT_IN = new Map([
    ['gpt-6.2-sol', { input: 2, output: 10, cached: 0.1, cacheWrite: 2.5, longAbove: 272_000 }],
    ['gpt-6.1-sol', { input: 2, output: 10, cached: 0.1, cacheWrite: 2.5, longAbove: 272_000 }],
    ['gpt-6-sol', { input: 2, output: 10, cached: 0.2, cacheWrite: 2.5, longAbove: 272_000 }],
    ['gpt-6.1-terra', { input: 1, output: 5, cacheWrite: 1.25 }],
    ['gpt-6-luna', { input: 0.1, output: 0.5, cacheWrite: 0.125 }],
    ['gpt-6-astra', { input: 10, output: 50, cacheWrite: 12.5 }],
]);
/** The user's price for a model, or else the built-in one. */
function priceOf(model, given) {
    if (Object.hasOwn(given, model))
        return given[model];
    return given['*'] ?? BUILT_IN.get(model.replace(/^openai\/|-\d{4}-\d\d-\d\d$/g, ''));
}
/** In US dollars. */
function costOf(tokens, modelPrice) {
    const { input, cached, cacheWrites, output } = tokens;
    const reading = (input - cached - cacheWrites) * modelPrice.input +
        cached * (modelPrice.cached ?? modelPrice.input) +
        cacheWrites * (modelPrice.cacheWrite ?? modelPrice.input);
    const writing = output * modelPrice.output;
    return (input > (modelPrice.longAbove ?? Infinity) ? reading * 2 + writing * 1.5 : reading + writing) / 1e6;
}


/***/ })

};
