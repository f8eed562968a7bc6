// Writes the extract of GitHub's API descriptions that the tests hold their stand-in to. The packages are too large to
// depend on, so after a change to the lists below:
//
//   npm install --prefix FOLDER @octokit/openapi @octokit/graphql-schema
//   node scripts/github-schemas.mjs FOLDER
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse, print, visit } from 'graphql'

/** By `operationId`. */
const OPERATIONS = `
  actions/get-github-actions-default-workflow-permissions-repository
  actions/download-job-logs-for-workflow-run actions/list-jobs-for-workflow-run-attempt
  actions/list-workflow-runs-for-repo
  git/create-blob git/create-commit git/create-ref git/create-tree
  issues/add-labels issues/create-comment issues/get issues/list-comments issues/list-events
  issues/list-events-for-timeline issues/update-comment
  pulls/create pulls/create-reply-for-review-comment pulls/create-review pulls/get pulls/list
  pulls/list-review-comments pulls/list-reviews pulls/request-reviewers pulls/update
  reactions/create-for-issue reactions/create-for-issue-comment reactions/create-for-pull-request-review-comment
  repos/create-commit-status repos/get repos/get-branch-protection repos/get-branch-rules
  repos/get-collaborator-permission-level repos/list-commit-statuses-for-ref
  users/get-authenticated`

/** The fields in use of each GraphQL object. The inputs, enums and scalars that they need come whole. */
const FIELDS = {
  Query: ['repository'],
  Repository: ['ref', 'pullRequest'],
  PullRequest: ['reviewThreads'],
  PullRequestReviewThreadConnection: ['nodes', 'pageInfo'],
  PullRequestReviewThread: ['isResolved', 'path', 'line', 'startLine', 'diffSide', 'comments'],
  PullRequestReviewCommentConnection: ['nodes'],
  PullRequestReviewComment: ['fullDatabaseId', 'databaseId', 'body', 'diffHunk', 'createdAt', 'lastEditedAt', 'author'],
  Actor: ['login'],
  Bot: ['login'],
  User: ['login'],
  Ref: ['refUpdateRule'],
  RefUpdateRule: ['requiresLinearHistory'],
  Mutation: ['enablePullRequestAutoMerge', 'disablePullRequestAutoMerge'],
  EnablePullRequestAutoMergePayload: ['clientMutationId'],
  DisablePullRequestAutoMergePayload: ['clientMutationId'],
}

const PROSE = /^(description|summary|title|examples?|default|deprecated|discriminator|x-.*)$/

const [folder] = process.argv.slice(2)
if (!folder) throw new Error('Name the folder where @octokit/openapi and @octokit/graphql-schema are installed.')
const read = (...path) => readFileSync(join(folder, 'node_modules/@octokit', ...path), 'utf8')
const write = (name, text) => writeFileSync(new URL(`../__tests__/fixtures/github/${name}`, import.meta.url), text)

function restExtract() {
  const { paths, components } = JSON.parse(read('openapi/generated/api.github.com.json'))
  const follow = node =>
    node.$ref
      ?.split('/')
      .slice(2)
      .reduce((part, key) => part[key], components) ?? node
  const definitions = {}

  /** From OpenAPI's dialect to JSON Schema. */
  function convert(schema) {
    if (schema.$ref) {
      const name = schema.$ref.split('/').at(-1)
      if (!(name in definitions)) {
        definitions[name] = {}
        definitions[name] = convert(follow(schema))
      }
      return { $ref: `github#/definitions/${name}` }
    }
    const { nullable, ...kept } = Object.fromEntries(Object.entries(schema).filter(([key]) => !PROSE.test(key)))
    for (const key of ['items', 'additionalProperties'])
      if (typeof kept[key] === 'object') kept[key] = convert(kept[key])
    for (const key of ['allOf', 'anyOf', 'oneOf']) kept[key] &&= kept[key].map(convert)
    kept.properties &&= Object.fromEntries(Object.entries(kept.properties).map(([key, each]) => [key, convert(each)]))
    return nullable ? { anyOf: [kept, { type: 'null' }] } : kept
  }
  const bodyOf = message => {
    const schema = message && follow(message).content?.['application/json']?.schema
    return schema ? convert(schema) : null
  }

  const all = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ ...operation, path, method })),
  )
  const operations = OPERATIONS.match(/\S+/g).map(id => {
    const found = all.find(({ operationId }) => operationId === id)
    if (!found) throw new Error(`GitHub describes no operation ${id}.`)
    const parameters = (found.parameters ?? []).map(follow)
    const successes = Object.entries(found.responses).filter(([status]) => status.startsWith('2'))
    return {
      id,
      method: found.method.toUpperCase(),
      path: found.path,
      parameters: {
        properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, convert(schema)])),
        required: parameters.filter(({ required }) => required).map(({ name }) => name),
      },
      body: bodyOf(found.requestBody),
      replies: Object.fromEntries(successes.map(([status, reply]) => [status, bodyOf(reply)])),
    }
  })
  const lines = Object.entries(definitions).map(([name, schema]) => `"${name}":${JSON.stringify(schema)}`)
  const listed = operations.map(operation => JSON.stringify(operation))
  return `{"operations":[\n${listed.join(',\n')}\n],"definitions":{\n${lines.sort().join(',\n')}\n}}\n`
}

function graphqlExtract() {
  const { definitions } = parse(read('graphql-schema/schema.graphql'))
  const kept = new Map()
  function keep(name) {
    const type = definitions.find(each => each.name?.value === name)
    if (!type || kept.has(name)) return
    const fields = FIELDS[name] ? type.fields.filter(field => FIELDS[name].includes(field.name.value)) : type.fields
    const bare = visit(
      { ...type, fields, interfaces: type.interfaces?.filter(each => FIELDS[each.name.value]) },
      { Directive: () => null, StringValue: (_, key) => (key === 'description' ? null : undefined) },
    )
    kept.set(name, print(bare))
    visit(bare, { NamedType: node => keep(node.name.value) })
  }
  Object.keys(FIELDS).forEach(keep)
  return `${[...kept.values()].join('\n\n')}\n`
}

function credit(file, name, licence) {
  const { version } = JSON.parse(read(name, 'package.json'))
  return `${file} is an extract of @octokit/${name} ${version}, made by scripts/github-schemas.mjs.\n\n${read(name, licence)}`
}

write('rest.json', restExtract())
write('schema.graphql', graphqlExtract())
const credits = [credit('rest.json', 'openapi', 'LICENSE'), credit('schema.graphql', 'graphql-schema', 'LICENSE.md')]
write('NOTICE', credits.join('\n\n'))
