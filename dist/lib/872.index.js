export const id = 872;
export const ids = [872];
export const modules = {

/***/ 6917:
/***/ ((module) => {

// TheSpanishInquisition

// Cache the matrix. Note that if you not pass a limit this implementation will use a dynamically calculate one.

module.exports = function(__this, that, limit) {

  var thisLength = __this.length,
      thatLength = that.length,
      matrix = [];

  // If the limit is not defined it will be calculate from this and that args.
  limit = (limit || ((thatLength > thisLength ? thatLength : thisLength)))+1;

  for (var i = 0; i < limit; i++) {
    matrix[i] = [i];
    matrix[i].length = limit;
  }
  for (i = 0; i < limit; i++) {
    matrix[0][i] = i;
  }

  if (Math.abs(thisLength - thatLength) > (limit || 100)){
    return prepare (limit || 100);
  }
  if (thisLength === 0){
    return prepare (thatLength);
  }
  if (thatLength === 0){
    return prepare (thisLength);
  }

  // Calculate matrix.
  var j, this_i, that_j, cost, min, t;
  for (i = 1; i <= thisLength; ++i) {
    this_i = __this[i-1];

    // Step 4
    for (j = 1; j <= thatLength; ++j) {
      // Check the jagged ld total so far
      if (i === j && matrix[i][j] > 4) return prepare (thisLength);

      that_j = that[j-1];
      cost = (this_i === that_j) ? 0 : 1; // Step 5
      // Calculate the minimum (much faster than Math.min(...)).
      min    = matrix[i - 1][j    ] + 1; // Deletion.
      if ((t = matrix[i    ][j - 1] + 1   ) < min) min = t;   // Insertion.
      if ((t = matrix[i - 1][j - 1] + cost) < min) min = t;   // Substitution.

      // Update matrix.
      matrix[i][j] = (i > 1 && j > 1 && this_i === that[j-2] && __this[i-2] === that_j && (t = matrix[i-2][j-2]+cost) < min) ? t : min; // Transposition.
    }
  }

  return prepare (matrix[thisLength][thatLength]);

/**
 *
 */
  function prepare(steps) {
    var length = Math.max(thisLength, thatLength)
    var relative = length === 0
      ? 0
      : (steps / length);
    var similarity = 1 - relative
    return {
      steps: steps,
      relative: relative,
      similarity: similarity
    };
  }

};


/***/ }),

/***/ 5460:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ey: () => (/* binding */ keptEdits),
/* harmony export */   K6: () => (/* binding */ fuse),
/* harmony export */   OK: () => (/* binding */ isInstall),
/* harmony export */   PA: () => (/* binding */ dropAll),
/* harmony export */   SP: () => (/* binding */ touchesAny),
/* harmony export */   Vc: () => (/* binding */ shippedEdits),
/* harmony export */   WT: () => (/* binding */ filesAfter),
/* harmony export */   _: () => (/* binding */ dropCoupled),
/* harmony export */   aC: () => (/* binding */ keep),
/* harmony export */   ad: () => (/* binding */ ranked),
/* harmony export */   gv: () => (/* binding */ drop),
/* harmony export */   ne: () => (/* binding */ withdraw),
/* harmony export */   ny: () => (/* binding */ emptyCandidate),
/* harmony export */   ps: () => (/* binding */ installs),
/* harmony export */   uw: () => (/* binding */ scoreOf)
/* harmony export */ });
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1561);
/* harmony import */ var _policy_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5086);
/* harmony import */ var _coupling_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9726);



function emptyCandidate(files) {
    return { files, kept: [], dropped: [], lost: [], approved: [], scores: [], failedValidations: [], refusedRepairs: [] };
}
/** What the kept changes do together, as far as a model reads it. */
function keptEdits({ kept }) {
    const edits = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .combine */ .kg)(kept.map(change => change.files));
    if (!edits)
        throw new Error('Changes that overlap were not fused.');
    return edits;
}
/** All that would ship: the kept changes with their unread files, and what was generated from them. */
function shippedEdits(candidate) {
    const { kept, generated = [] } = candidate;
    const start = [...keptEdits(candidate), ...kept.flatMap(({ unread = [] }) => unread)];
    return generated.reduce((edits, { files, unread = [] }) => (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .compose */ .Zz)(edits, [...files, ...unread]), start);
}
/** The files as they would ship. */
function filesAfter(candidate) {
    return candidate.files.with(shippedEdits(candidate));
}
function scoreOf({ scores }, { id }) {
    return scores.find(score => score.id === id);
}
/** The kept changes: that of `prepare`, and then the best first. Equal scores keep the model's own order. */
function ranked(candidate) {
    const scores = new Map(candidate.scores.map(({ id, score }) => [id, score]));
    const rank = ({ id, origin }) => (origin === 'prepare' ? 11 : (scores.get(id) ?? 0));
    return candidate.kept.toSorted((a, b) => rank(b) - rank(a));
}
/** Puts a change where the first of those that it replaces stood, or else last. */
function keep(candidate, change, replaced = []) {
    const at = candidate.kept.findIndex(other => replaced.includes(other));
    const others = candidate.kept.filter(other => !replaced.includes(other));
    return withKept(candidate, others.toSpliced(at < 0 ? others.length : at, 0, change));
}
/** Takes a change out without a record, because another form of it follows. */
function withdraw(candidate, change, edited = (0,_coupling_js__WEBPACK_IMPORTED_MODULE_2__/* .editedIn */ .Tm)(change.files)) {
    const kept = candidate.kept.filter(other => other !== change);
    return { ...withKept(candidate, kept), lost: [...candidate.lost, ...edited] };
}
/** `edited` stands in for the files of a change that was never placed. */
function drop(candidate, dropping, edited) {
    return { ...withdraw(candidate, dropping.change, edited), dropped: [...candidate.dropped, dropping] };
}
function dropAll(candidate, drops) {
    return drops.reduce((rest, dropping) => drop(rest, dropping), candidate);
}
/** Drops whatever cannot work without the edits that are lost, until what is left stands alone. */
function dropCoupled(candidate) {
    const { kept, dropped, lost } = candidate;
    const allFall = (reason) => dropAll(candidate, kept.map(change => ({ change, stage: 'coupling', reason })));
    if (dropped.some(({ change }) => isInstall(change)))
        return allFall('It was written for the dependencies that prepare installed, and that change was dropped.');
    if (kept.every(({ origin }) => origin === 'old-failure'))
        return allFall('It only cleared the way for changes that were dropped.');
    if (lost.length === 0)
        return candidate;
    const staying = candidate.kept.flatMap(change => (0,_coupling_js__WEBPACK_IMPORTED_MODULE_2__/* .editedIn */ .Tm)(change.files));
    for (const change of candidate.kept) {
        const name = (0,_coupling_js__WEBPACK_IMPORTED_MODULE_2__/* .couplingName */ .Js)((0,_coupling_js__WEBPACK_IMPORTED_MODULE_2__/* .editedIn */ .Tm)(change.files), candidate.lost, staying);
        const reason = `It is tied through ${name} to an edit that was dropped.`;
        if (name)
            return dropCoupled(drop(candidate, { change, stage: 'coupling', reason }));
    }
    return candidate;
}
const MANIFEST = /(?:^|\/)(?:package\.json|pyproject\.toml|requirements[\w.-]*\.txt|Gemfile|composer\.json)$/;
/** Whether a command that wrote these paths has likely installed packages too, where git does not see it. */
function installs(paths) {
    return paths.some(path => (0,_policy_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isLockFile */ .ue)(path) || MANIFEST.test(path));
}
function isInstall({ origin, files, unread = [] }) {
    return origin === 'prepare' && installs([...files, ...unread].map(({ path }) => path));
}
function withKept(candidate, kept) {
    return {
        ...candidate,
        kept,
        tree: undefined,
        scores: [],
        generated: undefined,
        validation: undefined,
        proofs: undefined,
    };
}
function touchesAny({ files }, paths) {
    return files.some(file => paths.includes(file.path));
}
/** Changes that can only ship together, as one. It keeps the first one's id. */
function fuse(all, files) {
    const distinct = (texts) => [...new Set(texts.filter(Boolean))];
    const prepared = all.find(({ origin }) => origin === 'prepare');
    return {
        ...all[0],
        origin: prepared?.origin ?? (all.every(({ origin }) => origin) ? all[0].origin : undefined),
        unread: prepared?.unread,
        summary: distinct(all.map(change => change.summary)).join('; '),
        why: distinct(all.map(change => change.why)).join('\n\n'),
        files,
        placements: all.flatMap(change => change.placements),
        verdicts: all.flatMap(change => change.verdicts),
        reworks: Math.max(...all.map(change => change.reworks)),
        repairs: all.flatMap(change => change.repairs),
    };
}


/***/ }),

/***/ 6539:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ch: () => (/* binding */ usefulPart),
/* harmony export */   EO: () => (/* binding */ failedCommands),
/* harmony export */   J_: () => (/* binding */ howItFailed),
/* harmony export */   PK: () => (/* binding */ describeValidation),
/* harmony export */   fg: () => (/* binding */ failsLess),
/* harmony export */   gf: () => (/* binding */ isGreen),
/* harmony export */   qQ: () => (/* binding */ howItEnded),
/* harmony export */   vH: () => (/* binding */ failureSignature),
/* harmony export */   yN: () => (/* binding */ placesIn)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);


const TELLING = /error|fail|panic|exception|assert|expected|received|traceback|undefined|not ok|[✕✖✗●]|^E\s|\.\w+[:(]\d+/i;
const LONGEST_LINE = 400;
function failedCommands({ commands }) {
    return commands.filter(result => result.timedOut || result.exitCode !== 0);
}
function howItEnded({ command, exitCode, timedOut }) {
    return `\`${command}\` ${timedOut ? 'timed out' : exitCode === null ? 'was killed' : `exited with ${exitCode}`}`;
}
function howItFailed(validation) {
    return failedCommands(validation).map(howItEnded).join(', ');
}
/** What failed, within a number of characters. */
function describeValidation(validation, limit) {
    const failed = failedCommands(validation);
    return failed
        .map(result => `${howItEnded(result)}:\n${usefulPart(result.output, limit / failed.length)}`)
        .join('\n\n');
}
/** The end of the output, where the summary is, and then the first errors, which tend to cause the later ones. */
function usefulPart(output, limit) {
    const lines = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(output)
        .trimEnd()
        .split('\n')
        .map(line => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(line.trimEnd(), LONGEST_LINE));
    const taken = new Set();
    let size = 0;
    const take = (at, most) => {
        const line = lines[at];
        if (line === undefined || taken.has(at))
            return true;
        if (size + line.length >= most)
            return false;
        taken.add(at);
        size += line.length + 1;
        return true;
    };
    const takeEnd = (most) => {
        for (let at = lines.length - 1; at >= 0 && take(at, most);)
            at--;
    };
    takeEnd(limit / 4);
    lines.forEach((line, at) => {
        if (TELLING.test(line))
            for (const offset of [0, 1, 2, 3, -1, -2])
                take(at + offset, limit);
    });
    takeEnd(limit);
    return [...taken]
        .sort((a, b) => a - b)
        .map(at => (at > 0 && !taken.has(at - 1) ? `…\n${lines[at]}` : lines[at]))
        .join('\n');
}
/** Equal for two runs that failed alike, whatever their timings, addresses, line numbers and order. */
function failureSignature(validation) {
    const signatures = failedCommands(validation).map(result => {
        const steady = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(result.output)
            .replace(/\b\d+(?:\.\d+)? ?(?:[nµum]?s|secs?|seconds?|m)\b|duration\w*\W+[\d.]+/gi, '')
            .replace(/\b0x[\da-f]+|\b[\da-f]{8,}\b|[/\\](?:tmp|temp)[/\\]\S+|(?::\d+)+(?:\.\d+)?|\b(?:line|pid|seed)\W+\d+|' \(\d+\)/gi, '');
        return [howItEnded(result), ...steady.split('\n').sort()].join('\n');
    });
    return signatures.join('\n');
}
/** Whether a run got further than another, or has only some of its errors. */
function failsLess(run, other) {
    if (run.commands.length !== other.commands.length)
        return run.commands.length > other.commands.length;
    const errorsOf = (validation) => failureSignature(validation)
        .split('\n')
        .flatMap(line => (TELLING.test(line) ? line.replace(/\d+/g, '') : []));
    const [ours, theirs] = [errorsOf(run), errorsOf(other)];
    return ours.length < theirs.length && ours.every(line => theirs.includes(line));
}
/** The known files that a failure points to, with the lines that it names, in order of appearance. */
function placesIn(validation, paths) {
    const nameOf = (path) => path.slice(path.lastIndexOf('/') + 1);
    const byName = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(paths, nameOf);
    const places = new Map();
    const output = describeValidation(validation, 20_000).replaceAll('\\', '/');
    for (const [, written = '', line] of output.matchAll(/([\p{L}\p{N}_@./-]+\.\w+)(?:(?:[:(]|", line )(\d+))?/gu)) {
        const short = written.replace(/^(\.\/)+/, '');
        const fitting = (byName.get(nameOf(short)) ?? []).filter(path => `/${short}`.endsWith(`/${path}`) || path.endsWith(`/${short}`));
        const path = fitting.length === 1 ? fitting[0] : fitting.find(other => other === short);
        if (path)
            places.set(path, [...(places.get(path) ?? []), ...(line ? [Number(line)] : [])]);
    }
    return places;
}
/** Whether validation lets the changes ship: it passed, or there is no `validate` command. */
function isGreen({ status }) {
    return status === 'passed' || status === 'not-validated';
}


/***/ }),

/***/ 8238:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $c: () => (/* binding */ withFindings),
/* harmony export */   rZ: () => (/* binding */ newChange),
/* harmony export */   w4: () => (/* binding */ admit)
/* harmony export */ });
/* harmony import */ var _changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5460);
/* harmony import */ var _changes_coupling_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9726);
/* harmony import */ var _changes_findings_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8198);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1561);
/* harmony import */ var _place_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(400);





/**
 * The one way from what a model wrote to a change, whether it is a first draft, a rework, a repair or a suggestion.
 * The edit is placed, checked against the policy, formatted, and fused with the changes that it cannot ship without.
 * An edit that is already in place is neither kept nor dropped.
 */
async function admit(tools, candidate, offer) {
    const { change, edit, onMisfit } = offer;
    const fit = await placeBeside(tools, candidate, offer);
    if ('problem' in fit) {
        const refusal = { change, stage: fit.problem === 'forbidden' ? 'policy' : 'apply', reason: fit.reason };
        return fit.problem === 'misfit' && onMisfit ? onMisfit(refusal) : (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .drop */ .gv)(candidate, refusal, (0,_changes_coupling_js__WEBPACK_IMPORTED_MODULE_1__/* .editedInText */ .a4)(edit));
    }
    const { files, placements, absorbed } = fit;
    if (files.length > 0) {
        return (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .keep */ .aC)(candidate, withFindings(tools, candidate, (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .fuse */ .K6)([...absorbed, { ...change, placements }], files)), absorbed);
    }
    const undone = absorbed.map((other) => ({ change: other, stage: 'apply', reason: 'A later change undoes it.' }));
    // A change that the review sent back must not vanish from the report.
    if (change.reworks > 0)
        undone.push({ change, stage: 'apply', reason: 'Once reworked, it changes nothing.' });
    return (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .dropAll */ .PA)(candidate, undone);
}
/** A change as it is offered, before it has any files. */
function newChange(id, { summary, category, why }) {
    return { id, summary, category, why, files: [], placements: [], findings: [], verdicts: [], reworks: 0, repairs: [] };
}
function withFindings({ settings, manifests }, { files }, change) {
    const checks = { validate: settings.validate, prefix: files.prefix, manifests };
    return { ...change, findings: (0,_changes_findings_index_js__WEBPACK_IMPORTED_MODULE_2__/* .findShortcuts */ .XL)(change.files, checks) };
}
/** Places an edit beside the kept changes. It absorbs those that it needs, builds on or overlaps. */
async function placeBeside(tools, { files, kept }, offer) {
    const onTopOf = async (absorbed, result) => {
        const under = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_3__/* .combine */ .kg)(absorbed.map(change => change.files)) ?? [];
        const fit = await placeIn(tools, files.with(under), offer, under, result);
        return 'problem' in fit ? fit : { ...fit, files: (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_3__/* .compose */ .Zz)(under, fit.files), absorbed };
    };
    const alone = await (0,_place_js__WEBPACK_IMPORTED_MODULE_4__/* .applyEdit */ .HU)(files, offer.edit);
    const unread = kept.flatMap(other => other.unread ?? []).find(({ path }) => (0,_place_js__WEBPACK_IMPORTED_MODULE_4__/* .pathsOf */ .wG)(alone).includes(path));
    if (unread)
        return { problem: 'forbidden', reason: `${unread.path} is written by prepare.` };
    const neighbours = kept.filter(other => (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .touchesAny */ .SP)(other, (0,_place_js__WEBPACK_IMPORTED_MODULE_4__/* .pathsOf */ .wG)(alone)));
    const foundation = (await (0,_place_js__WEBPACK_IMPORTED_MODULE_4__/* .preparedFoundation */ .PR)(files, offer.edit, neighbours, alone)) ??
        (await (0,_place_js__WEBPACK_IMPORTED_MODULE_4__/* .foundationOf */ .Lh)(files, offer.edit, neighbours, alone));
    const fit = await (foundation ? onTopOf(foundation) : onTopOf([], alone));
    if ('problem' in fit)
        return fit;
    const isRival = (other) => offer.needs?.includes(other) || (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_3__/* .overlap */ .EF)([other.files, fit.files]);
    const rivals = kept.filter(other => !fit.absorbed.includes(other) && isRival(other));
    const absorbed = kept.filter(other => fit.absorbed.includes(other) || rivals.includes(other));
    const joined = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_3__/* .combine */ .kg)([...rivals.map(other => other.files), fit.files], { joinInsertions: true });
    const fused = joined ? { ...fit, files: joined, absorbed } : await onTopOf(absorbed);
    const apart = kept.filter(other => !absorbed.includes(other)).map(other => other.files);
    if (!('problem' in fused) && !(0,_patch_index_js__WEBPACK_IMPORTED_MODULE_3__/* .overlap */ .EF)([...apart, fused.files]))
        return fused;
    const summaries = (rivals.length > 0 ? rivals : neighbours).map(other => `"${other.summary}"`).join(' and ');
    return { problem: 'overlap', reason: `It edits the same lines as ${summaries}, in another way.` };
}
/** `files` already hold the edits `under` this one. `known` is the result of applying it to them, if that was done. */
async function placeIn({ settings, format, reconcile }, files, { edit, shown }, under, known) {
    const seen = (path) => shown.has(path) || under.some(file => file.path === path);
    let result = known ?? (await (0,_place_js__WEBPACK_IMPORTED_MODULE_4__/* .applyEdit */ .HU)(files, edit));
    let forbidden = await (0,_place_js__WEBPACK_IMPORTED_MODULE_4__/* .forbiddenPath */ .hI)(files, result, seen);
    // No call is spent on fitting a hunk to a file that may not be edited.
    if (!forbidden && !result.ok && reconcile) {
        result = await (0,_place_js__WEBPACK_IMPORTED_MODULE_4__/* .applyEdit */ .HU)(files, edit, reconcile);
        if (result.ok)
            forbidden = await (0,_place_js__WEBPACK_IMPORTED_MODULE_4__/* .forbiddenPath */ .hI)(files, result, seen);
    }
    if (result.ok)
        forbidden ??= (0,_place_js__WEBPACK_IMPORTED_MODULE_4__/* .addedCredential */ .i4)(settings, result.changes);
    if (forbidden)
        return { problem: 'forbidden', reason: forbidden };
    if (!result.ok)
        return { problem: 'misfit', reason: result.failures.map(_patch_index_js__WEBPACK_IMPORTED_MODULE_3__/* .describeFailure */ .Ic).join('\n\n') };
    return { files: (await format?.(files, result.changes)) ?? result.changes, placements: result.placements };
}


/***/ }),

/***/ 400:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HU: () => (/* binding */ applyEdit),
/* harmony export */   Lh: () => (/* binding */ foundationOf),
/* harmony export */   PR: () => (/* binding */ preparedFoundation),
/* harmony export */   hI: () => (/* binding */ forbiddenPath),
/* harmony export */   i4: () => (/* binding */ addedCredential),
/* harmony export */   wG: () => (/* binding */ pathsOf)
/* harmony export */ });
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1561);
/* harmony import */ var _policy_credentials_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3708);


async function applyEdit(files, edit, reconcile) {
    const locate = files.prefix ? fromRoot(files.prefix, await files.paths()) : undefined;
    return (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__.applyReply)(edit, files, { locate, reconcile, complete: true });
}
/** The files that an edit changes, or fails in. */
function pathsOf(result) {
    return (result.ok ? result.changes : result.failures).map(({ path }) => path).filter(Boolean);
}
/**
 * Models sometimes write a change against the result of an earlier one. Gives the `neighbours` on whose result the
 * edit fits better than it does `alone`, if there are any.
 */
async function foundationOf(files, edit, neighbours, alone) {
    if (isExact(alone))
        return undefined;
    const likely = alone.ok ? neighbours.filter(couldImprove(edit, alone.placements)) : neighbours;
    const choices = [...likely.map(change => [change]), ...(likely.length > 1 ? [likely] : [])];
    for (const choice of choices) {
        const result = await applyEdit(files.with((0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .combine */ .kg)(choice.map(change => change.files)) ?? []), edit);
        if (alone.ok ? isExact(result) : result.ok)
            return choice;
    }
    return undefined;
}
/**
 * The model saw the files as `prepare` left them, so that is where its edit belongs. Gives the change of `prepare`,
 * unless the edit comes to the same `alone`.
 */
async function preparedFoundation(files, edit, neighbours, alone) {
    const prepared = neighbours.find(({ origin }) => origin === 'prepare');
    const onTop = prepared && (await applyEdit(files.with(prepared.files), edit));
    if (!prepared || !onTop?.ok)
        return undefined;
    const beside = alone.ok ? (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .combine */ .kg)([prepared.files, alone.changes]) : undefined;
    const meant = new Map((0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .compose */ .Zz)(prepared.files, onTop.changes).map(({ path, after }) => [path, after]));
    const isSame = beside?.length === meant.size && beside.every(({ path, after }) => (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameFile */ .Dl)(after, meant.get(path)));
    return isSame ? undefined : [prepared];
}
/** Only a change that adds a line which the edit quotes, or edits near its place, can make a loose fit exact. */
function couldImprove(edit, placements) {
    const lines = edit.split('\n');
    const quoted = new Set(lines.flatMap(line => (line.startsWith('+') ? [] : [line.trim(), line.slice(1).trim()])));
    return ({ files }) => files.some(({ path, before, after }) => (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .replacementsOf */ .P1)(before, after).some(({ start, end, lines: added }) => added.some(line => line.trim() !== '' && quoted.has(line.trim())) ||
        placements.some(at => at.path === path && at.line > start - lines.length && at.line < end + lines.length)));
}
function isExact(result) {
    return result.ok && result.placements.every(({ step }) => step === 'exact');
}
/** The model is shown paths from the root, and sometimes writes them from the working directory. */
function fromRoot(prefix, known) {
    return path => {
        if (known.includes(path))
            return path;
        if (known.includes(prefix + path))
            return prefix + path;
        if (path.startsWith(prefix) || known.some(other => other.endsWith(`/${path}`)))
            return path;
        const folder = path.slice(0, path.indexOf('/') + 1);
        return known.some(other => other.startsWith(prefix + folder)) ? prefix + path : path;
    };
}
/** Shorter keys are placeholders for local servers, and may well be words of the code. */
const SHORTEST_SECRET = 16;
/** Why an edit may not touch one of its paths, as a sentence. */
async function forbiddenPath(files, result, wasShown) {
    const entries = await files.read(pathsOf(result));
    for (const path of pathsOf(result)) {
        const existing = entries.get(path);
        // A path that leads nowhere is a misfit, which another attempt can correct.
        if (!existing && !result.ok)
            continue;
        const unseen = existing && !wasShown(path) ? 'was not shown to the model' : undefined;
        const reason = files.policy.whyNotEditable(path) ?? (existing && 'refused' in existing ? existing.refused : unseen);
        if (reason)
            return `${path} ${reason}.`;
    }
    return undefined;
}
/** Says so if the edits add a credential. One that the file already held does not count. */
function addedCredential({ apiKey = '', githubToken = '' }, edits) {
    const secrets = [apiKey, githubToken].filter(secret => secret.length >= SHORTEST_SECRET);
    for (const { path, before, hunks } of (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .diffFiles */ .pm)(edits, 0)) {
        const lines = hunks.flatMap(hunk => hunk.lines).flatMap(line => (line.startsWith('+') ? line.slice(1) : []));
        const added = lines.filter(line => !before?.text.includes(line.trim())).join('\n');
        const kind = secrets.some(secret => added.includes(secret)) ? 'a key of this run' : (0,_policy_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .findCredential */ .L4)(added);
        if (kind)
            return `It adds a credential to ${path}: ${kind}.`;
    }
    return undefined;
}


/***/ })

};
