export const id = 5432;
export const ids = [5432];
export const modules = {

/***/ 6398:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wp: () => (/* binding */ hasManyFindings),
/* harmony export */   _0: () => (/* binding */ findingsIn),
/* harmony export */   bx: () => (/* binding */ printPassages)
/* harmony export */ });
const MANY_FINDINGS = 20;
function findingsIn(passages) {
    return passages.filter(({ path }) => path);
}
/** That makes the work a sweep, in which each finding is shown more briefly. */
function hasManyFindings(passages) {
    return findingsIn(passages).length > MANY_FINDINGS;
}
function printPassages(passages) {
    const lines = passages.map(({ text, heading }, at) => heading && heading !== passages[at - 1]?.heading ? `${heading}\n${text}` : text);
    return lines
        .join('\n')
        .replace(/\n{3,}/g, '\n\n')
        .trim();
}


/***/ }),

/***/ 1105:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ rankFiles),
  k: () => (/* binding */ tokensOf)
});

// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/policy/files.ts
var policy_files = __webpack_require__(6989);
// EXTERNAL MODULE: ./src/policy/globs.ts
var globs = __webpack_require__(973);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./src/policy/credentials.ts
var credentials = __webpack_require__(3708);
// EXTERNAL MODULE: ./src/policy/index.ts
var policy = __webpack_require__(5086);
// EXTERNAL MODULE: ./src/context/kinds.ts
var kinds = __webpack_require__(4984);
;// CONCATENATED MODULE: ./src/context/skim.ts
const SHORTEST_NEEDLE = 5;
const WORD = 4;
const SLOTS = 1 << 16;
/**
 * Hashes a file four bytes at a time. However a needle of seven bytes or more lies, one of those steps falls wholly
 * within its last seven, which are more its own than its start. A shorter needle is seen at half its places or more.
 */
function createSkimmer(texts) {
    const marked = new Uint8Array(SLOTS);
    const chains = new Array(SLOTS);
    const slotsOf = texts.map((text, needle) => {
        const bytes = new Uint8Array(Buffer.from(text)).map(byte => byte | 0x20);
        const offsets = [0, 1, 2, 3].map(back => bytes.length - WORD - back).filter(offset => offset >= 0);
        return (bytes.length < SHORTEST_NEEDLE ? [] : offsets).map(offset => {
            const slot = slotOf(new Int32Array(bytes.slice(offset, offset + WORD).buffer)[0]);
            chains[slot] = { needle, bytes, offset, next: chains[slot] };
            marked[slot] = 1;
            return slot;
        });
    });
    const without = (needle, probe) => probe && (probe.needle === needle ? without(needle, probe.next) : { ...probe, next: without(needle, probe.next) });
    return {
        retire(needle) {
            for (const slot of slotsOf[needle] ?? []) {
                chains[slot] = without(needle, chains[slot]);
                marked[slot] = chains[slot] ? 1 : 0;
            }
        },
        skim(given, onFound) {
            const bytes = given.byteOffset % WORD === 0 ? given : new Uint8Array(given);
            const words = new Int32Array(bytes.buffer, bytes.byteOffset, Math.floor(bytes.length / WORD));
            for (let at = nextMarked(words, marked, 0); at >= 0; at = nextMarked(words, marked, at + 1))
                check(bytes, at * WORD, chains[slotOf(words[at])], onFound);
        },
    };
}
/** The hot loop. It tests four words in each pass, which is measurably faster than one. */
function nextMarked(words, marked, from) {
    const count = words.length;
    let at = from;
    for (; at + 3 < count; at += 4) {
        const first = marked[slotOf(words[at])] | marked[slotOf(words[at + 1])];
        if (first |
            marked[slotOf(words[at + 2])] |
            marked[slotOf(words[at + 3])])
            break;
    }
    for (; at < count; at++)
        if (marked[slotOf(words[at])] !== 0)
            return at;
    return -1;
}
/** Sixteen bits. Setting a bit in each byte first makes capitals small. */
function slotOf(word) {
    return Math.imul(word | 0x20202020, 0x1e3779b1) >>> 16;
}
function check(bytes, at, chain, onFound) {
    for (let probe = chain; probe; probe = probe.next) {
        const start = at - probe.offset;
        const wanted = probe.bytes;
        if (start < 0 || start + wanted.length > bytes.length)
            continue;
        let same = 0;
        while (same < wanted.length && (bytes[start + same] | 0x20) === wanted[same])
            same++;
        if (same === wanted.length)
            onFound(probe.needle);
    }
}

// EXTERNAL MODULE: ./src/context/words.ts
var context_words = __webpack_require__(5082);
;// CONCATENATED MODULE: ./src/context/terms.ts


const MOST_TERMS = { word: 150, identifier: 100, pair: 100, quote: 60 };
const LONGEST_KEY = 64;
const QUOTE_WORDS = 4;
const IDENTIFIER = /[\p{L}\p{M}\d_]+/gu;
const MESSAGE = /(?:Error|Exception|Warning|error|panic|fatal)\w*: (.{12,200})|"([^"]{12,200})"|(?<!\w)'([^']{12,200})'/g;
function termsOf(goal) {
    const terms = new Map();
    const inTitle = new Set();
    (0,context_words/* goalLines */.TF)(goal).forEach(({ text, weight }, index) => {
        const line = text
            .replace(/https?:\/\/[^\s/]+/g, ' ')
            .replace(/(?:[A-Z]:|~)?[\\/]\S{0,200}[\\/](?:site-packages|dist-packages|node_modules)[\\/]/g, ' ');
        for (const found of termsIn(line)) {
            if (found.key.length < 2 || found.key.length > LONGEST_KEY)
                continue;
            const term = terms.get(found.key) ?? { ...found, weight: 0 };
            term.weight += weight;
            term.named ||= found.named;
            if (term.kind === 'pair')
                Object.assign(term, { kind: found.kind, spelling: found.spelling });
            terms.set(term.key, term);
            if (index === 0)
                inTitle.add(term.key);
        }
    });
    // However long the body is, it must not drown the title.
    const titleBoost = Math.min(2, Math.max(1, terms.size / (inTitle.size * 6)));
    const room = { ...MOST_TERMS };
    return [...terms.values()]
        .map(term => ({
        ...term,
        weight: ((term.weight * 4) / (term.weight + 3)) * (inTitle.has(term.key) ? titleBoost : 1),
    }))
        .sort((a, b) => b.weight - a.weight)
        .filter(term => room[term.kind]-- > 0);
}
/** What a term is worth when this many of the total hold it: BM25's inverse document frequency. */
function rarity(holders, total) {
    return Math.log(1 + (total - holders + 0.5) / (holders + 0.5));
}
function* termsIn(line) {
    let previous;
    for (const { 0: identifier, index } of line.matchAll(IDENTIFIER)) {
        const words = (0,context_words/* wordsOf */.Z9)(identifier);
        const telling = words.filter(word => !(0,context_words/* isFiller */.Bl)(word) && !/^\d{1,2}$/.test(word));
        const end = index + identifier.length;
        const named = words.length === 1 && looksLikeCode(line, index, end);
        for (const word of telling)
            yield { key: (0,context_words/* stem */.WS)(word), spelling: (0,context_words/* stem */.WS)(word).length < SHORTEST_NEEDLE ? word : (0,context_words/* stem */.WS)(word), kind: 'word', named };
        if (words.length > 1)
            yield { key: keyOf(words), spelling: identifier, kind: 'identifier', named: true };
        const word = words.length === 1 ? telling[0] : undefined;
        if (word && previous && index - previous.end === 1)
            yield { key: keyOf([previous.word, word]), spelling: '', kind: 'pair', named: false };
        previous = word ? { word, end } : undefined;
    }
    for (const match of line.matchAll(MESSAGE)) {
        const message = match[1] ?? match[2] ?? match[3] ?? '';
        if (!message.includes(' '))
            continue;
        // A message is a template with values filled in, so only stretches of it stand in the code.
        const parts = message.split(' ');
        for (let start = 0; start === 0 || start + QUOTE_WORDS <= parts.length; start++) {
            const spelling = parts.slice(start, start + QUOTE_WORDS).join(' ');
            const words = (0,context_words/* wordsOf */.Z9)(spelling);
            if (words.length > 2)
                yield { key: keyOf(words), spelling, kind: 'quote', named: false };
        }
    }
}
function keyOf(words) {
    return words.slice(0, -1).join('') + (0,context_words/* stem */.WS)(words.at(-1) ?? '');
}
/** In backticks, called, part of a dotted name, with an underscore, or with a capital inside a sentence. */
function looksLikeCode(line, start, end) {
    const before = line.slice(Math.max(0, start - 2), start);
    if (/[`.:]$/.test(before) || /^(?:[(`]|\.\w)/.test(line.slice(end, end + 2)))
        return true;
    return /^[a-z] [A-Z]|_/.test(before + line.slice(start, end));
}

;// CONCATENATED MODULE: ./src/context/evidence.ts







const SATURATION = 1.5;
const LENGTH_PENALTY = 0.75;
const IN_FOLDER = 0.6;
const [SLASH, DOT] = Buffer.from('/.');
function gatherEvidence(files, terms) {
    const holders = new Int32Array(terms.length * COUNTS);
    let bytes = 0;
    let matching = 0;
    for (const { counts, size } of files) {
        for (let slot = 0; slot < counts.length; slot += COUNTS)
            for (let field = 1; field < COUNTS && counts[slot + field] !== 0; field++)
                holders[counts[slot] * COUNTS + field]++;
        if (counts.length > 0)
            [bytes, matching] = [bytes + Math.min(size, 200_000), matching + 1];
    }
    const worth = terms.map((term, index) => {
        const [anywhere = 0, inNames = 0, defining = 0] = holders.subarray(index * COUNTS + 1);
        const rare = rarity(anywhere, files.length);
        return {
            kind: term.kind,
            match: term.weight * rare * (term.kind === 'pair' ? 0.6 : 1),
            name: (term.weight * (rare + rarity(inNames, files.length))) / 2,
            definition: (term.weight * rare * (term.named ? 1 : 0.35)) / Math.sqrt(defining || 1),
        };
    });
    const scores = () => new Float64Array(files.length);
    const evidence = { words: scores(), phrases: scores(), quotes: scores(), names: scores(), definitions: scores() };
    files.forEach(({ counts, size }, file) => {
        const damping = SATURATION * (1 - LENGTH_PENALTY + (LENGTH_PENALTY * size * matching) / (bytes || 1));
        for (let slot = 0; slot < counts.length; slot += COUNTS) {
            const { kind, match, name, definition } = worth[counts[slot]];
            const matches = counts[slot + 1];
            const inNames = counts[slot + 2];
            if (kind === 'word')
                evidence.words[file] += (match * matches) / (matches + damping);
            else if (kind === 'quote')
                evidence.quotes[file] += match;
            else
                evidence.phrases[file] += (match * matches) / (matches + Math.sqrt(damping));
            evidence.names[file] += (name * inNames) / (inNames + Math.sqrt(damping));
            if (counts[slot + 3] !== 0)
                evidence.definitions[file] += definition;
        }
    });
    return evidence;
}
/** The goal's words in each path. They count most when they make up the file's whole name. */
function pathScores(paths, terms, scan) {
    // A package's own file goes by the name of its folder.
    const bytes = Buffer.from(`${paths.join('\0')}\0`.replace(/\/(?:__init__|index|mod)\.\w+\0/g, '\0'));
    const matches = terms.map(() => new Map());
    let [file, name, extension, end] = [-1, 0, 0, -1];
    scan(bytes, (term, _, offset) => {
        while (offset > end) {
            file++;
            for (name = extension = ++end; bytes[end] !== 0; end++) {
                if (bytes[end] === SLASH)
                    name = extension = end + 1;
                else if (extension === end && (bytes[end] !== DOT || end === name))
                    extension++;
            }
        }
        if (offset >= extension)
            return;
        const share = Math.min(1, (terms[term].key.length + 2) / (extension - name));
        const weight = offset < name ? IN_FOLDER : 0.4 + 0.6 * share;
        const weights = matches[term];
        weights.set(file, Math.max(weight, weights.get(file) ?? 0));
    });
    const scores = new Float64Array(paths.length);
    matches.forEach((weights, term) => {
        const worth = terms[term].weight * rarity(weights.size, paths.length);
        weights.forEach((weight, position) => (scores[position] += worth * weight));
    });
    return scores;
}
const COUNTS = 4;
/** As far as git looks for a zero byte. */
const BINARY_TEST_BYTES = 8000;
/** Pausing after this many files lets a signal through. */
const PAUSE_EVERY = 2000;
/** Finds the text files, and looks through all of them for the goal's rare words. */
async function skimFiles(source, terms) {
    const paths = await source.paths();
    const skimmer = createSkimmer(terms.map(term => term.spelling));
    const holders = terms.map(() => []);
    const common = Math.max(100, paths.length / 100);
    const files = [];
    let file;
    const found = (term) => {
        const holding = holders[term];
        if (holding[holding.length - 1] !== file && holding.push(file) > common)
            skimmer.retire(term);
    };
    for (let index = 0; index < paths.length; index++) {
        if (index % PAUSE_EVERY === PAUSE_EVERY - 1)
            await (0,promises_.setImmediate)();
        const path = paths[index];
        const start = source.peek(path);
        if (!start || start.bytes.lastIndexOf(0, BINARY_TEST_BYTES) >= 0)
            continue;
        files.push((file = { path, size: start.size, rare: 0 }));
        skimmer.skim(start.bytes, found);
    }
    holders.forEach((holding, term) => {
        const worth = (terms[term].weight * rarity(holding.length, files.length)) / holding.length ** 0.25;
        if (holding.length <= common)
            for (const holder of holding)
                holder.rare += worth;
    });
    return files;
}
/** Counts the terms in one file. Gives nothing for a file that must not be shown. */
function scanFile(source, path, scan) {
    const start = source.peek(path);
    if (!start || start.bytes.includes(0))
        return undefined;
    const { bytes, size } = start;
    if (credentials/* KEY_MARKS */.HX.some(mark => bytes.includes(mark)) && (0,credentials/* holdsPrivateKey */.jc)(bytes.toString()))
        return undefined;
    if ((0,policy/* isRegistrySettings */.zS)(path) && (0,policy/* holdsPassword */.oj)(path, bytes.toString()))
        return undefined;
    const counts = [];
    const slots = [];
    scan(bytes, (term, defined) => {
        const slot = (slots[term] ??= counts.push(term, 0, 0, 0) - COUNTS);
        for (let field = slot + 1; field <= slot + 1 + defined; field++)
            counts[field]++;
    });
    return { size: Math.min(size, policy_files/* PEEK_BYTES */.uf), machineMade: (0,kinds/* whyMachineMade */.B)(path, bytes), counts };
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/code/tests.ts
var tests = __webpack_require__(5756);
// EXTERNAL MODULE: ./src/context/path-index.ts
var path_index = __webpack_require__(3581);
;// CONCATENATED MODULE: ./src/context/links.ts





const IMPORTS = [
    /^[ \t]*from (?<module>[\w.]+) import (?<names>\([^)]{0,2000}\)|.*)/gm,
    /^(?:import|export) (?<names>[^'";]{0,1000}?)from ['"](?<module>\.[^'"\n]*)['"]/gm,
    /\b(?:require|import)\(['"](?<module>\.[^'"\n]*)['"]\)/g,
    /^(?:pub(?:\(\w+\))? )?use (?:crate|super|self)::(?<module>[\w:]+)(?<names>[^;]{0,1000});/gm,
    /^import (?:static )?(?<module>\w+(?:\.\w+)+)/gm,
    /^#\s*include ["<](?<module>[\w./-]+\.h\w*)[">]/gm,
];
/** Imports are at the top. */
const HEAD_BYTES = 12_000;
const STRENGTH = { import: 0.3, namedImport: 1, test: 1 };
/** The files that this one imports or re-exports, above all for a name in the goal, and its tests or their subject. */
function linksFrom(path, source, index, keys) {
    const links = counterparts(path, index).map(other => ({ path: other, strength: STRENGTH.test }));
    const head = source.peek(path)?.bytes.toString('utf8', 0, HEAD_BYTES) ?? '';
    for (const pattern of IMPORTS)
        for (const { groups: { module = '', names = '' } = {} } of head.matchAll(pattern)) {
            const named = (names.match(/\w+/g) ?? []).some(name => keys.has(keyOf((0,context_words/* wordsOf */.Z9)(name))));
            for (const target of resolve(module, path, index))
                links.push({ path: target, strength: named ? STRENGTH.namedImport : STRENGTH.import });
        }
    return links.filter(link => link.path !== path);
}
function resolve(module, importer, index) {
    const folder = external_node_path_.posix.dirname(importer);
    const dots = /^\.+(?![./])/.exec(module)?.[0].length ?? 0;
    let parts = module.split(/\.|::/).filter(Boolean);
    if (dots > 0)
        parts = external_node_path_.posix.join(folder, '../'.repeat(dots - 1), ...parts).split('/');
    else if (module.startsWith('.'))
        parts = (0,path_index/* moduleParts */.P)(external_node_path_.posix.join(folder, module));
    else if (/\.h\w*$/.test(module) && /\.[ch]\w{0,2}$/.test(importer))
        return nearest(index.closest(module).paths, importer);
    // `use a::b::Name` ends in a name, not a module.
    if (module.includes('::') && /^[A-Z]/.test(parts.at(-1) ?? ''))
        parts.pop();
    const found = index.closestModule(parts);
    const certain = found.parts > 1 || module.startsWith('.') || importer.endsWith('.rs');
    return certain ? nearest(found.paths, importer) : [];
}
/** `test_a.py` for `a.py`, and the other way round. */
function counterparts(path, index) {
    const name = (0,path_index/* moduleParts */.P)(path).at(-1) ?? '';
    const names = (0,tests/* testedName */.nm)(name) === name ? (0,tests/* testNames */.ld)(name) : [(0,tests/* testedName */.nm)(name)];
    return nearest(names.flatMap(other => index.closestModule([other]).paths), path);
}
/** The one that shares the most folder names with this path, if one does. */
function nearest(paths, to) {
    const folders = new Set(to.split('/').slice(0, -1));
    const shared = paths.map(path => path.split('/').reduce((sum, part) => sum + (folders.has(part) ? 1 : -0.01), 0));
    const most = shared.reduce((best, count) => Math.max(best, count), -Infinity);
    const best = paths.filter((_, index) => shared[index] === most);
    return best.length === 1 ? best : [];
}

;// CONCATENATED MODULE: ./src/context/mentions.ts

const PATH = /([\p{L}\d_@.~+[\]\\/-]{3,300})(?:(?:", line |:|#L|\()(\d{1,7}))?/gu;
const DOTTED = /(?<![\w./\\-])[A-Za-z_]\w*(?:(?:\.|::)[A-Za-z_]\w*)+/g;
const IMPORT = /^(?:>>> )?(?:from|import|use) /;
const MOST_NAMESAKES = 12;
/** Files that the goal names: by path, in a traceback, or as a dotted module. */
function mentionsIn(goal, index) {
    const mentions = new Map();
    const note = (paths, strength, byName, line) => {
        for (const path of paths.length > MOST_NAMESAKES ? [] : paths) {
            const known = mentions.get(path) ?? { strength: 0, byName, lines: [] };
            known.strength = Math.max(known.strength, strength / Math.sqrt(paths.length));
            known.byName ||= byName;
            if (line)
                known.lines.push(Number(line));
            mentions.set(path, known);
        }
    };
    const frames = [];
    const lines = (0,context_words/* goalLines */.TF)(goal);
    for (const { text, weight, frame: isFrame } of lines) {
        for (const [, match = '', line] of text.matchAll(PATH)) {
            const written = match.replace(/^\[|[.\]-]+$/g, '').replace(/\.pyc$/, '.py');
            if (!/[./\\]|^[A-Z][a-z]+file$|^[A-Z]{6,}$/.test(written))
                continue;
            const { paths, parts } = index.closest(written);
            // `/usr/lib/python3/json/decoder.py` is not this project's decoder.py.
            const elsewhere = parts === 1 && /[\\/].*[\\/]/.test(written) && paths.every(path => path.includes('/'));
            if (paths.length === 0 || elsewhere)
                continue;
            if (isFrame)
                frames.push({ paths, line });
            // Further down, a bare name is often a file of the reporter's own project.
            else
                note(paths, Math.min(1, weight * (parts > 1 ? 1 : 0.5)), true, line);
        }
        for (const [dotted] of isFrame ? [] : text.matchAll(DOTTED)) {
            const parts = dotted.split(/\.|::/);
            for (let length = parts.length; length > 1; length--) {
                const found = index.closestModule(parts.slice(0, length));
                if (found.parts < 2)
                    continue;
                note(found.paths, Math.min(1, weight) * (IMPORT.test(text) ? 0.15 : 0.4), false);
                break;
            }
        }
    }
    // The fault is usually near the innermost frame, which Python prints last and other languages first.
    if (lines.some(({ text, frame }) => frame && text.includes('.py')))
        frames.reverse();
    frames.forEach(({ paths, line }, depth) => note(paths, 0.2 + 0.3 * 0.75 ** depth, true, line));
    return mentions;
}

// EXTERNAL MODULE: ./src/code/definitions.ts
var definitions = __webpack_require__(383);
;// CONCATENATED MODULE: ./src/context/scanner.ts

const SEPARATOR = 0;
const UNKNOWN = 1;
const BLOCK = 1 << 16;
/**
 * Finds all the keys in one pass over the bytes (Aho-Corasick), so a long goal costs little more than a short one.
 * Letter case and punctuation are passed over; a match must start and end where a word does.
 */
function createScanner(keys) {
    const encoded = keys.map(key => Buffer.from(key));
    const automaton = buildAutomaton(encoded);
    const lengths = Int32Array.from(encoded, key => key.length);
    const hits = new Int32Array(2 * BLOCK + 1);
    return (bytes, onMatch) => {
        const defined = definedParts(bytes);
        const report = (term, start, end) => onMatch(term, defined(start, end), start);
        for (let from = 0, row = 0; from < bytes.length; from += BLOCK) {
            const count = walk(automaton, bytes, from, Math.min(bytes.length, from + BLOCK), row, hits);
            row = hits[count];
            for (let hit = 0; hit < count; hit += 2) {
                const last = hits[hit];
                for (const term of automaton.endings[hits[hit + 1] / automaton.width])
                    scanner_confirm(bytes, last, term, lengths[term], report);
            }
        }
    };
}
/** The hot loop. Notes each offset and row where a key ends, then the row it stopped in. */
function walk(automaton, bytes, from, to, first, hits) {
    const { table, columnOf } = automaton;
    let row = first;
    let count = 0;
    for (let at = from; at < to; at++) {
        row = table[row + columnOf[bytes[at]]];
        if (row >= 0)
            continue;
        row = ~row;
        hits[count++] = at;
        hits[count++] = row;
    }
    hits[count] = row;
    return count;
}
function scanner_confirm(bytes, last, term, length, report) {
    let start = last;
    for (let left = length - 1; left > 0;)
        if (!isSeparator(bytes[--start]))
            left--;
    // Short keys that span a gap are chance: "it em" is no "item".
    if (!startsWord(bytes, start) || (length < 6 && last - start >= length))
        return;
    const end = endOfWord(bytes, last + 1, length);
    if (end >= 0)
        report(term, start, end);
}
function buildAutomaton(keys) {
    const columnOf = Uint8Array.from({ length: 256 }, (_, byte) => (isSeparator(byte) ? SEPARATOR : UNKNOWN));
    let width = UNKNOWN + 1;
    for (const key of keys)
        for (const byte of key)
            if (columnOf[byte] === UNKNOWN)
                columnOf[byte] = width++;
    columnOf.copyWithin(0x41, 0x61, 0x7b);
    const table = new Int32Array(width * keys.reduce((states, key) => states + key.length, 1));
    const endings = [[]];
    keys.forEach((key, term) => {
        let row = 0;
        for (const byte of key)
            row = table[row + columnOf[byte]] ||= (endings.push([]) - 1) * width;
        endings[row / width]?.push(term);
    });
    // Breadth first, so that the row to fall back to is complete before it is copied from.
    const queue = [{ row: 0, fallback: 0 }];
    for (const { row, fallback } of queue) {
        table[row + SEPARATOR] = row;
        for (let column = UNKNOWN; column < width; column++) {
            const child = table[row + column];
            const inherited = row === 0 ? 0 : table[fallback + column];
            if (child === 0) {
                table[row + column] = inherited;
                continue;
            }
            const next = inherited < 0 ? ~inherited : inherited;
            const ending = endings[child / width];
            if (ending.push(...endings[next / width]) > 0)
                table[row + column] = ~child;
            queue.push({ row: child, fallback: next });
        }
    }
    return { columnOf, width, table, endings };
}
// Where words and definitions start and end, read from bytes: this runs for every match in a repository.
const LOWER = 1;
const UPPER = 2;
const DIGIT = 4;
const FOREIGN = 8;
const LETTER = LOWER | UPPER;
const NEWLINE = 10;
const KINDS = Uint8Array.from({ length: 256 }, (_, byte) => {
    const index = [/[a-z]/, /[A-Z]/, /\d/, /[\x80-\xff]/].findIndex(kind => kind.test(String.fromCharCode(byte)));
    return index < 0 ? 0 : 1 << index;
});
/** Few enough bits to stay a small integer, and enough to tell apart the words in the sets below. */
function hash(bytes, start, end) {
    let value = 0;
    for (let at = start; at < end; at++)
        value = (value * 31 + bytes[at]) & 0xffffff;
    return value;
}
function hashes(words) {
    return new Set(words.split(' ').map(word => hash(Buffer.from(word), 0, word.length)));
}
const SHORT_ENDINGS = hashes('s es ed');
const ENDINGS = hashes('s e es ed y ies ied er ers or ors ing ings ion ions able al ation ations ment ments ly');
function kindAt(bytes, at) {
    return at >= 0 && at < bytes.length ? KINDS[bytes[at]] : 0;
}
function isSeparator(byte) {
    return (KINDS[byte] & (LETTER | DIGIT | FOREIGN)) === 0;
}
function startsWord(bytes, at) {
    const before = kindAt(bytes, at - 1);
    const first = kindAt(bytes, at);
    if (first === DIGIT)
        return before !== DIGIT;
    if ((before & LETTER) === 0)
        return true;
    return first === UPPER && (before === LOWER || kindAt(bytes, at + 1) === LOWER);
}
/** Where the word ends whose stem ends at `from`, or -1 when what follows is no English ending. */
function endOfWord(bytes, from, stemLength) {
    const last = kindAt(bytes, from - 1);
    if (last === DIGIT)
        return kindAt(bytes, from) === DIGIT ? -1 : from;
    let end = from;
    if (last === UPPER && kindAt(bytes, from) === UPPER && kindAt(bytes, from + 1) !== LOWER) {
        while (kindAt(bytes, end) === UPPER)
            end++;
        return stemLength > 3 && end - from <= 3 ? end : -1;
    }
    while (kindAt(bytes, end) === LOWER)
        end++;
    return end === from || (stemLength > 3 ? ENDINGS : SHORT_ENDINGS).has(hash(bytes, from, end)) ? end : -1;
}
/** Says of a match in these bytes whether it is the name that its line defines (2), a part of that name (1), or neither. */
function definedParts(bytes) {
    // Matches come in order, so each line is read once.
    let [lineEnd, first, after] = [-1, 0, 0];
    return (start, end) => {
        if (start > lineEnd) {
            const lineStart = bytes.lastIndexOf(NEWLINE, start) + 1;
            lineEnd = bytes.indexOf(NEWLINE, start);
            if (lineEnd < 0)
                lineEnd = bytes.length;
            const line = bytes.toString('latin1', lineStart, lineEnd);
            const name = (0,definitions/* declaredIn */.eI)(line)?.replace(/^_+|_+$/g, '') ?? '';
            first = lineStart + line.indexOf(name);
            after = first + name.length;
        }
        return start < first || end > after ? 0 : start === first && end === after ? 2 : 1;
    };
}

;// CONCATENATED MODULE: ./src/context/rank.ts










/** Each kind of evidence counts relative to the file that has the most of it. */
const WEIGHTS = { words: 1, phrases: 0.4, quotes: 0.3, names: 0.4, definitions: 0.4 };
const PATH_WEIGHT = 0.5;
const MENTION_WEIGHT = 1.8;
const LINK_WEIGHT = 0.15;
const FILES_FOLLOWED = 10;
const SIZE_POWER = 0.1;
const OUT_OF_SCOPE = 0.5;
const MEGABYTE = 1024 * 1024;
/** Opening a file takes as long as scanning this many bytes. */
const OPENING_COST = 2048;
/**
 * Orders the files by how likely the goal is to need them, without a model. Every file is skimmed for rare words; then
 * the promising ones, which in all but very large trees are all the source files, are scanned for every term.
 */
async function rankFiles(goal, source, named) {
    const terms = termsOf(goal);
    const scan = createScanner(terms.map(term => term.key));
    const skimmed = await skimFiles(source, terms);
    const paths = skimmed.map(file => file.path);
    const local = paths.map(path => path.slice(source.prefix.length));
    const index = (0,path_index/* indexPaths */.N)(paths);
    const mentions = mentionsIn(goal, index);
    const priors = (0,kinds/* priorsOf */.F)(goal, local);
    const byPath = relative(pathScores(local, terms, scan), priors);
    const byRareWords = relative(new Float64Array(skimmed.map(file => file.rare)), priors);
    const matchesScope = (0,globs/* matchGlobs */.j)(named, source.prefix);
    const contenders = skimmed.map(({ path, size }, position) => {
        const prior = priors[position];
        const mention = mentions.get(path);
        const inScope = matchesScope(path);
        const pointed = MENTION_WEIGHT * (mention?.strength ?? 0) * Math.sqrt(prior);
        // Where the goal matches nothing, the role alone decides.
        const score = pointed + PATH_WEIGHT * byPath[position] + prior / 1000;
        const promise = score + byRareWords[position] + prior / 10 + (inScope ? 2 : 0);
        return { path, size, score, inScope, mention, prior, promise, scanned: undefined };
    });
    const unfit = new Set();
    const whyLeftOut = leavingOut(source, contenders, named, mentions);
    for (const file of promising(contenders)) {
        file.scanned = scanFile(source, file.path, scan);
        if (!file.scanned || (file.scanned.machineMade && whyLeftOut(file.path)))
            unfit.add(file);
    }
    const files = contenders.filter(file => !unfit.has(file));
    const scanned = files.filter(file => file.scanned);
    addEvidence(scanned, terms);
    favourSubstance(files);
    followLinks(files, scanned, source, index, terms);
    if (named.length > 0)
        for (const file of files)
            if (!file.inScope)
                file.score *= OUT_OF_SCOPE;
    return { files: files.sort((a, b) => b.score - a.score), terms, scan, whyLeftOut };
}
/** What `estimateTokens` would say of the file, without reading it. */
function tokensOf(file) {
    return (0,core_text/* tokensInBytes */.Hq)(file.size);
}
function promising(files) {
    const cost = (file) => Math.min(file.size, policy_files/* PEEK_BYTES */.uf) + OPENING_COST;
    const source = files.reduce((sum, file) => sum + (file.prior === 1 ? cost(file) : 0), 0);
    // Past this size, scanning everything would take many times as long as reading it.
    let room = source < 32 * MEGABYTE ? 48 * MEGABYTE : 2 * MEGABYTE + source / 50;
    return files.toSorted((a, b) => b.promise - a.promise).filter(file => (room -= cost(file)) >= 0);
}
function relative(scores, priors) {
    let best = 0;
    for (let file = 0; file < scores.length; file++)
        best = Math.max(best, (scores[file] *= priors[file]));
    return best > 0 ? scores.map(score => score / best) : scores;
}
function addEvidence(files, terms) {
    const evidence = gatherEvidence(files.map(file => file.scanned), terms);
    const priors = files.map(file => file.prior);
    for (const [name, weight] of Object.entries(WEIGHTS)) {
        const scores = relative(evidence[name], priors);
        files.forEach((file, position) => (file.score += weight * scores[position]));
    }
}
/** Raises larger files a little, since a fault is likelier to be in a long file than in a stub. */
function favourSubstance(files) {
    for (const file of files)
        file.score *= Math.min(80, Math.max(1, file.size / 1000)) ** SIZE_POWER;
}
/** The best files raise those that they import or test. A test's usual discount is undone, so it can raise its subject. */
function followLinks(files, scanned, source, index, terms) {
    const keys = new Set(terms.filter(term => term.named).map(term => term.key));
    const pull = (file) => file.score / Math.sqrt(file.prior);
    const gains = new Map();
    for (const file of scanned.toSorted((a, b) => pull(b) - pull(a)).slice(0, FILES_FOLLOWED))
        for (const { path, strength } of linksFrom(file.path, source, index, keys))
            gains.set(path, Math.max(gains.get(path) ?? 0, LINK_WEIGHT * strength * pull(file)));
    for (const file of files)
        file.score += gains.get(file.path) ?? 0;
}
function leavingOut(source, files, named, mentions) {
    const machineMade = (path) => (0,kinds/* whyMachineMade */.B)(path, source.peek(path)?.bytes ?? Buffer.of());
    // `src/**` does not name the bundle in src, but a glob that matches nothing else does.
    const naming = named
        .map(glob => (0,globs/* matchGlobs */.j)([glob], source.prefix))
        .filter(matches => files.every(({ path }) => !matches(path) || machineMade(path)));
    return path => (mentions.get(path)?.byName || naming.some(matches => matches(path)) ? undefined : machineMade(path));
}


/***/ }),

/***/ 3942:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R0: () => (/* binding */ changesOrLookUp),
/* harmony export */   m2: () => (/* binding */ continued),
/* harmony export */   wv: () => (/* binding */ soleChange)
/* harmony export */ });
/* unused harmony export parseChangeReply */
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8653);


/** A reply with more is a model in a loop, and is read as if it broke off there. */
const MOST_CHANGES = 500;
const CUT_OFF = 'The reply ended before its first change was complete. Answer again, with fewer and smaller changes.';
const NOT_CLOSED = 'The change has no diff that ends in </diff>, and no script that ends in </script>, so it may be incomplete. Answer again, closing every tag.';
/** Reads a reply, and hands a look-up in it to `lookUp`. */
function changesOrLookUp(reply, lookUp) {
    const parsed = parseChangeReply(reply);
    if ('problem' in parsed)
        return parsed;
    return parsed.value.kind === 'look-up' ? lookUp(parsed.value) : { value: parsed.value };
}
function parseChangeReply({ text: raw, cutOff }) {
    const { text, more } = splitOffMore(raw.replaceAll('\r\n', '\n'));
    const lookUp = lookUpIn(text);
    // A command may hold anything, a diff included, so what comes first decides.
    const opensWithRun = /^[ \t]*<(run>|change[\s>])|^(?:--- |diff --git|<{5})/im.exec(text)?.[1]?.toLowerCase() === 'run>';
    const blocks = blocksIn(opensWithRun ? text.replace(RUN, '') : text);
    if (blocks.length > 0) {
        const last = blocks.at(-1);
        // A cut-off change may have had more diffs to come, so only its closing tag proves it whole.
        const unfinished = last && (last.broken || (cutOff && !last.closed)) ? last : undefined;
        const changes = blocks.filter(block => block !== unfinished).map(toChange);
        if (changes.length === 0)
            return { problem: cutOff ? CUT_OFF : NOT_CLOSED };
        if (changes.some(change => change.script || (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .containsEdit */ .ey)(change.edit))) {
            return { value: { kind: 'changes', changes, unfinished: unfinished && toChange(unfinished), more } };
        }
        return { problem: 'No <change> holds a diff. Put one, with its --- and +++ lines, between <diff> and </diff>.' };
    }
    if (opensWithRun && !lookUp)
        return { problem: 'The <run> has no end. Answer again, closing it with </run>.' };
    if ((0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .containsEdit */ .ey)(text) && !opensWithRun) {
        const token = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .doubtfulToken */ .t2)(text);
        if (token)
            return { problem: `The diff ends in ${token}. Answer again, with the diff between <diff> and </diff>.` };
        return cutOff
            ? { problem: CUT_OFF }
            : { value: { kind: 'changes', changes: [toChange({ fields: {}, diffs: [text] })], more } };
    }
    if (lookUp)
        return { value: { kind: 'look-up', ...lookUp } };
    for (const kind of ['give-up', 'no-change']) {
        const reason = contentsOf(kind, text)[0]?.content;
        if (reason !== undefined || new RegExp(`<${kind}\\s*/>`, 'i').test(text))
            return { value: { kind, reason: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(reason?.trim() ?? '', 4000) } };
    }
    return { problem: cutOff ? CUT_OFF : 'The reply holds no <change> with a diff, no <no-change> and no <give-up>.' };
}
const RUN = /<run>([^]*?)(?:<\/run>|$)/gi;
function lookUpIn(text) {
    const run = [...text.matchAll(RUN)].flatMap(([whole, command]) => (/<\/run>$/i.test(whole) && bareScript(command)) || []);
    const rest = text.replace(/<run>(?:(?!<run>)[^])*?<\/run>/gi, '');
    const search = contentsOf('search', rest).flatMap(({ attributes, content }) => {
        const glob = /\bin\s*=\s*(["']?)(.+?)\1\s*$/.exec(attributes)?.[2];
        return linesOf(content).map(line => ({ text: line.trim().replace(/^`([^`]+)`$/, '$1'), in: glob }));
    });
    const files = contentsOf('need-files', rest).flatMap(({ content }) => linesOf(content).map(barePath).filter(Boolean));
    return search.length + files.length + run.length > 0 ? { search, files, run } : undefined;
}
/** Without the fence or the CDATA section that a model may put around it. */
function bareScript(text) {
    return text
        .trim()
        .replace(/^```\w*\n([^]*)\n```$|^<!\[CDATA\[([^]*)\]\]>$/, '$1$2')
        .replaceAll('\0', '')
        .trim();
}
/** `<more>` counts only after the last diff, and where a line of a diff could not start. The reply may end within the tag. */
function splitOffMore(text) {
    // In a bare diff, `</diff>` is a line of some file.
    const tagsEnd = blocksIn(text).length > 0 ? Math.max(text.lastIndexOf('</diff>'), text.lastIndexOf('</script>')) : 0;
    const diffsEnd = Math.max(tagsEnd, text.lastIndexOf('>>>>> REPLACE'), 0);
    const tag = (diffsEnd > 0 ? /<more\s*\/?>|<m(?:o(?:re?)?)?$/i : /^<more\s*\/?>/im).exec(text.slice(diffsEnd));
    return tag ? { text: text.slice(0, diffsEnd + tag.index), more: true } : { text };
}
/** What stands between each opening tag of this name and its closing tag. */
function contentsOf(name, text) {
    const closed = text.split(new RegExp(`</${name}>`, 'i')).slice(0, -1);
    return closed.flatMap(part => {
        const [attributes, content] = part
            .split(new RegExp(`<${name}((?: [^<>\\n]*)?)>`, 'i'))
            .slice(1)
            .slice(-2);
        return content === undefined ? [] : { attributes: attributes, content };
    });
}
function linesOf(content) {
    return content.split('\n').filter(line => line.trim());
}
function barePath(line) {
    return line.trim().replace(/^[-*]\s+|[`"]/g, '');
}
function toChange({ fields, diffs }) {
    return {
        summary: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(fields.summary ?? ''), 200),
        category: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(fields.category ?? '').toLowerCase(), 30) || 'other',
        why: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(fields.why?.trim() ?? '', 2000),
        edit: diffs.map(diff => diff.replace(/^\s*<!\[CDATA\[([^]*)\]\]>\s*$/, '$1')).join('\n'),
        ...(fields.script?.trim() && { script: bareScript(fields.script) }),
        ...(fields.repeat?.trim() && { repeat: bareScript(fields.repeat) }),
        dependsOn: (fields['depends-on']?.match(/\d+/g) ?? []).map(Number),
    };
}
function blocksIn(text) {
    const blocks = [];
    // A model may loop on a tag that it never closes, and a search for the end of each would take minutes.
    const lastClosed = new Map([...text.matchAll(/<\/([\w-]+)>/g)].map(match => [match[1], match.index]));
    const opening = /<change(?:\s[^<>\n]*)?>(?=\s*(?:<[\w-]+>|$))/gi;
    for (let end = 0, left = MOST_CHANGES, match; (match = opening.exec(text)); left--) {
        if (left === 0)
            return [...blocks, { fields: {}, diffs: [], broken: true }];
        // Within a bare diff or a SEARCH block, the tag is a line of some file.
        const before = text.slice(end, match.index);
        const inSearch = before.lastIndexOf('<<<<< SEARCH') > before.lastIndexOf('>>>>> REPLACE');
        const isContent = inSearch || (!before.endsWith('\n') && (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .containsEdit */ .ey)(before));
        if (isContent && blocks.length === 0)
            break;
        if (isContent)
            continue;
        const block = { fields: {}, diffs: [] };
        end = opening.lastIndex = readBlock(text, opening.lastIndex, block, lastClosed);
        blocks.push(block);
    }
    return blocks;
}
/** Fills the block from the tags that follow, and returns where it ends. */
function readBlock(text, from, block, lastClosed) {
    const next = /<(\/?)([\w-]+)(?:\s[^<>\n]*)?>/g;
    next.lastIndex = from;
    for (let match; (match = next.exec(text));) {
        const [, slash, written = ''] = match;
        const name = written.toLowerCase();
        if (name === 'change') {
            block.closed = Boolean(slash);
            return slash ? next.lastIndex : match.index;
        }
        const isEdit = name === 'diff' || name === 'script';
        if (slash || (!isEdit && (lastClosed.get(written) ?? -1) < match.index))
            continue;
        const end = name === 'diff'
            ? endOfDiff(text, match.index, next.lastIndex)
            : name === 'script'
                ? endOfScript(text, next.lastIndex)
                : endOfField(text, written, next.lastIndex);
        if (name === 'diff')
            block.diffs.push(text.slice(next.lastIndex, end));
        else if (name === 'script')
            block.fields.script = joinScripts([block.fields.script, text.slice(next.lastIndex, end)]) ?? '';
        else if (end !== undefined)
            block.fields[name] = text.slice(next.lastIndex, end);
        if (end !== undefined)
            next.lastIndex = end;
        else if (isEdit) {
            block.broken = true;
            return text.length;
        }
    }
    block.broken = block.diffs.length === 0 && !block.fields.script;
    return text.length;
}
/** A script that edits HTML has closing tags of its own, so its end is the one that another of our tags follows. */
function endOfScript(text, from) {
    const end = text.slice(from).search(/<\/script>\s*(?:<\/?(?:change|diff|summary|category|why|repeat|depends-on)>|$)/i);
    return end < 0 ? undefined : from + end;
}
function joinScripts(scripts) {
    return scripts.filter(Boolean).join('\n') || undefined;
}
/** One change that does all that these do, described as the first is. */
function asOne(changes) {
    const script = joinScripts(changes.map(change => change.script));
    return { ...changes[0], edit: changes.map(change => change.edit).join('\n'), ...(script && { script }) };
}
/** A field that was never closed must not swallow the diff after it. */
function endOfField(text, name, from) {
    const end = text.indexOf(`</${name}>`, from);
    return end < 0 || /^<\/diff>/m.test(text.slice(from, end)) ? undefined : end;
}
/** A line of a diff starts with a marker, and a SEARCH block has its own end, so content never closes the tag. */
function endOfDiff(text, tagStart, from) {
    const before = text.slice(text.lastIndexOf('\n', tagStart) + 1, tagStart);
    const indent = before.trim() === '' ? before : '';
    const lines = /^.*$/gm;
    lines.lastIndex = from;
    let end;
    for (let inSearch = false, match; end === undefined && (match = lines.exec(text)); lines.lastIndex++) {
        const [line] = match;
        if (/^<{5,} *SEARCH/.test(line))
            inSearch = true;
        else if (/^>{5,} *REPLACE/.test(line))
            inSearch = false;
        else if (inSearch)
            continue;
        else if (line.startsWith('</diff>') || line.startsWith(`${indent}</diff>`))
            return match.index;
        else if (line.startsWith('</change>'))
            end = match.index;
    }
    // The tag was written at the end of the last line, or left out.
    const body = text.slice(from, end);
    const closing = /(?<![ \t])[ \t]*<\/diff>\s*(?:(?:<\/change>\s*)?$|<\/change>\s*(?=\n<change>))/.exec(body);
    return closing ? from + closing.index : end;
}
/** A reply that was asked for one change, as one, however many it holds. Nothing when part of it is missing. */
function soleChange(reply) {
    if (reply.kind !== 'changes' || reply.unfinished)
        return undefined;
    return asOne(reply.changes);
}
/** Joins a reply to the changes that ended in `<more>`. Its first change goes on with the last of them. */
function continued(before, reply) {
    const last = before.at(-1);
    if (!last || reply.kind === 'give-up')
        return reply;
    if (reply.kind === 'no-change')
        return { kind: 'changes', changes: [...before] };
    const [first, ...others] = reply.changes;
    const renumbered = others.map(change => ({
        ...change,
        dependsOn: change.dependsOn.map(at => at + before.length - 1),
    }));
    return { ...reply, changes: [...before.with(-1, asOne([last, first])), ...renumbered] };
}


/***/ }),

/***/ 5432:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w6: () => (/* binding */ firstRequest),
  Kn: () => (/* binding */ openWriter),
  Wr: () => (/* binding */ rankFor)
});

// EXTERNAL MODULE: ./src/context/look-up.ts + 1 modules
var look_up = __webpack_require__(8530);
// EXTERNAL MODULE: ./src/core/tags.ts
var tags = __webpack_require__(2766);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/context/passages.ts
var passages = __webpack_require__(6398);
// EXTERNAL MODULE: ./src/context/rank.ts + 6 modules
var rank = __webpack_require__(1105);
// EXTERNAL MODULE: ./src/context/regions.ts
var regions = __webpack_require__(7930);
;// CONCATENATED MODULE: ./src/context/opening.ts





/** In tokens. Files that take up to this much cost less to send than to look up. */
const SMALL = 12_000;
/** A file with CRLF is larger on disk than in a request, so files that are too large by this factor are still tried. */
const BENEFIT_OF_DOUBT = 1.5;
const PATHS_LISTED = 12;
/** The lines on each side of a finding. */
const AROUND_FINDING = { usually: 3, amongMany: 1 };
/**
 * A small repository whole, within a budget of tokens. Of a larger one, the files in `paths` if those are small, or else
 * the lines that the findings name, and then the paths that rank best.
 */
async function openingOf(source, budget) {
    const ranked = source.ranking.files;
    const everything = await wholeFiles(source, ranked, Math.min(budget, SMALL));
    if (everything)
        return everything;
    const room = budget - (0,regions/* costOf */.ho)(rankedPaths(source, ranked));
    const inPaths = ranked.filter(file => file.inScope);
    const { text, whole } = (inPaths.length > 0 && (await wholeFiles(source, inPaths, Math.min(room, SMALL)))) || {
        text: await namedLines(source, room),
        whole: new Set(),
    };
    const others = ranked.filter(({ path }) => !whole.has(path));
    return { text: room < 0 ? '' : `${text}\n${rankedPaths(source, others)}`.trim(), whole };
}
/** In the order of their paths, so that two goals share a start that can be cached. Nothing if they do not all fit. */
async function wholeFiles(source, wanted, budget) {
    if (wanted.reduce((sum, file) => sum + (0,rank/* tokensOf */.k)(file), 0) > budget * BENEFIT_OF_DOUBT)
        return undefined;
    const texts = await readTexts(source, wanted.map(({ path }) => path).sort());
    const text = texts.map(({ label, text }) => (0,regions/* renderFile */.VB)(label, text)).join('\n');
    return (0,core_text/* estimateTokens */.bP)(text) <= budget ? { text, whole: new Set(texts.map(({ label }) => label.path)) } : undefined;
}
async function namedLines(source, budget) {
    const findings = (0,passages/* findingsIn */._0)(source.findings ?? []);
    const byPath = (0,core_text/* groupBy */.$z)(findings, ({ path }) => path);
    const around = (0,passages/* hasManyFindings */.Wp)(findings) ? AROUND_FINDING.amongMany : AROUND_FINDING.usually;
    const blocks = [];
    for (const { label, text } of await readTexts(source, [...byPath.keys()])) {
        const ranges = byPath
            .get(label.path)
            .flatMap(({ ranges }) => ranges)
            .map(([first, last]) => [first - around, last + around]);
        const block = (0,regions/* renderLines */.ET)(label, text, ranges, budget);
        budget -= (0,regions/* costOf */.ho)(block);
        if (block && budget >= 0)
            blocks.push(block);
    }
    return blocks.join('\n');
}
async function readTexts({ files, ranking }, paths) {
    const entries = await files.read(paths);
    return paths.flatMap(path => {
        const entry = entries.get(path);
        if (!entry || 'refused' in entry || ranking.whyLeftOut(path))
            return [];
        return { label: { path, readOnly: files.policy.whyNotEditable(path) !== undefined }, text: (0,regions/* tidy */.DZ)(entry.text) };
    });
}
function rankedPaths({ files }, ranked) {
    const lines = ranked.slice(0, PATHS_LISTED).map(file => {
        const access = files.policy.whyNotEditable(file.path) ? ', read-only' : '';
        return `${(0,regions/* listed */.KE)(file.path)} (${(0,rank/* tokensOf */.k)(file)} tokens${access})`;
    });
    const rest = ranked.length - lines.length;
    return (0,tags/* tag */.Tc)('likely-files', {}, [...lines, ...(rest > 0 ? [`(and ${rest} more)`] : [])].join('\n'));
}

// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/policy/index.ts
var policy = __webpack_require__(5086);
// EXTERNAL MODULE: ./src/write/change-reply.ts
var change_reply = __webpack_require__(3942);
;// CONCATENATED MODULE: ./src/write/writer.ts
// The writer's one conversation. A rework or a repair is a further turn of it, so a provider can cache all that came before.









const MOST_SHRINKS = 3;
/** How many replies one change may span. */
const MOST_REPLIES = 20;
/** The share of a request that the first message may fill, so that look-ups and feedback can follow it. */
const FILL = 0.9;
/** In tokens. One search has room for all the uses of a name in a few dozen files. */
const LOOK_UP_LIMITS = { search: 14_000, item: 12_000, round: Infinity };
function rankFor({ goal, files, paths, findings = [] }) {
    // A goal that names a lock file gets it shown, but a package manager names one in passing.
    const telling = findings.filter(({ text }) => !text.split(/[^\w./-]+/).some(policy/* isLockFile */.ue));
    return (0,rank/* rankFiles */.E)((0,core_text/* sections */.V0)(goal, (0,passages/* printPassages */.bx)(telling)), files, paths);
}
/** The writer's first request, in at most `limit` tokens. */
async function firstRequest({ prompts, lookUps, modelCommands }, { goal, files, told, findings }, ranking, limit) {
    const system = (0,core_text/* sections */.V0)(prompts.system('generate'), lookUps > 0 && prompts.text('look-up'), modelCommands && prompts.text('run'));
    const rest = (0,core_text/* sections */.V0)(told, (0,tags/* verbatim */.Bj)('goal', {}, goal));
    const overhead = (0,core_text/* estimateTokens */.bP)((0,core_text/* sections */.V0)(system, rest));
    if (overhead >= limit)
        throw new errors/* UserError */.yo(`A request may hold ${limit} tokens, and the prompt and the goal alone take about ${overhead}. Raise context-tokens.`);
    const { text, whole } = await openingOf({ files, ranking, findings }, Math.floor((limit - overhead) * FILL));
    return { system, user: (0,core_text/* sections */.V0)(text, rest), whole };
}
async function openWriter(prompter, brief) {
    const { model, notify, prompts } = prompter;
    const ranking = await rankFor(brief);
    let limit = prompter.contextTokens;
    let first = await firstRequest(prompter, brief, ranking, limit);
    let turns = [];
    if (prompter.lookUps === 0 && first.whole.size === 0 && ranking.files.length > 0) {
        const message = 'The files are too large to send whole, and with look-ups 0 the writer can read none. Raise look-ups, or narrow paths.';
        notify({ type: 'warning', message });
    }
    /** One question with its look-ups. If it overflows the model's window, it is asked again with less of the files. */
    async function askOnce(step, task, workspace) {
        for (let shrinks = 0;; shrinks++) {
            // Each later message can be cut down to a line, but the first and the last cannot.
            const room = limit - (0,core_text/* estimateTokens */.bP)(task) - 20 * turns.length;
            if ((0,core_text/* estimateTokens */.bP)((0,core_text/* sections */.V0)(first.system, first.user)) > room) {
                first = await firstRequest(prompter, brief, ranking, room).catch(() => {
                    throw new errors/* ContextOverflow */.G1(`The ${step} request does not fit in ${limit} tokens, even with no files.`, 0.5);
                });
            }
            const { system, user } = first;
            const lookUp = (0,look_up/* lookUpsOf */.h)(prompter, step, { ...workspace, seen: (0,look_up/* nothingSeen */.p)(), limits: LOOK_UP_LIMITS, ranking });
            try {
                return await model.ask({
                    ...{ step, role: 'write', system, limit, cache: true, acceptsCutOff: true },
                    ...(turns[0]
                        ? { earlier: turns.with(0, { ...turns[0], text: user }), user: task }
                        : { user, images: brief.images }),
                    parse(reply, after) {
                        const parsed = (0,change_reply/* changesOrLookUp */.R0)(reply, lookUp);
                        if (!('value' in parsed))
                            return parsed;
                        turns = after;
                        return { value: { reply: parsed.value, cutOff: reply.cutOff } };
                    },
                });
            }
            catch (error) {
                if (!(error instanceof errors/* ContextOverflow */.G1) || shrinks === MOST_SHRINKS)
                    throw error;
                const smaller = Math.floor((error.sent ?? limit) * error.fits);
                await firstRequest(prompter, brief, ranking, smaller).catch(() => Promise.reject(error));
                limit = smaller;
                notify({ type: 'warning', message: `${error.message} Trying again with about ${limit} tokens.` });
            }
        }
    }
    /** Has the model go on for as long as it ends with `<more>`. */
    async function ask(step, task, workspace) {
        let written = [];
        for (let count = 1;; count++) {
            const answer = await askOnce(step, count === 1 ? task : prompts.text('more'), workspace);
            const reply = (0,change_reply/* continued */.m2)(written, answer.reply);
            // A later part that was cut off may have lost its `<more>`.
            const mayGoOn = count > 1 && answer.cutOff;
            if (reply.kind !== 'changes' || !(reply.more || mayGoOn) || reply.unfinished)
                return reply;
            written = reply.changes;
            if (count === MOST_REPLIES)
                return { kind: 'changes', changes: written.slice(0, -1), unfinished: written.at(-1) };
            notify({ type: 'step', step, message: 'Asking for the rest of the change' });
        }
    }
    return {
        generate(workspace) {
            notify({ type: 'step', step: 'generate', message: `Asking ${model.name} for changes` });
            return ask('generate', '', workspace);
        },
        async amend(step, task, workspace) {
            try {
                const reply = await ask(step, task, workspace);
                return reply.kind === 'changes' ? ((0,change_reply/* soleChange */.wv)(reply) ?? {}) : { declined: reply.reason || 'It gave no reason.' };
            }
            catch (error) {
                // The run can do without this one attempt.
                if (!(error instanceof errors/* UnusableReply */.M || error instanceof errors/* ContextOverflow */.G1))
                    throw error;
                notify({ type: 'warning', message: error.message });
                return {};
            }
        },
    };
}


/***/ })

};
