import { DOCUMENTS_SCHEMA, GAME_ACTIONS_SCHEMA, schemaText } from '#engine/pack/schemas/files'
import { SCHEMAS_FOLDER } from './write-schemas'

const SEQUENCE_FILES = ['*.actions.json', 'actions.json']

const EDITOR_SETTINGS = {
  'files.associations': { '*.json': 'jsonc' },
  'json.schemas': [
    {
      fileMatch: ['*.json', ...SEQUENCE_FILES.map((name) => `!${name}`), '!.*/**', '!media/**'],
      url: `./${SCHEMAS_FOLDER}/${DOCUMENTS_SCHEMA}`,
    },
    { fileMatch: SEQUENCE_FILES, url: `./${SCHEMAS_FOLDER}/${GAME_ACTIONS_SCHEMA}` },
  ],
}

/** Gamewright is not on the npm registry, so a bare name here could fetch a stranger's package. */
const WORKFLOW = `# Plays every Playtest on 20 seeds, in four shards. Before the first run, set the repository
# variable GAMEWRIGHT to the git URL of Gamewright, or to the address of its packed tarball.
name: Playtests
on: [push, pull_request]
permissions:
  contents: read
jobs:
  playtests:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    env:
      GAMEWRIGHT: \${{ vars.GAMEWRIGHT }}
      SHARD: \${{ matrix.shard }}/\${{ strategy.job-total }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Install Gamewright
        run: |
          npm install --prefix "$RUNNER_TEMP" "\${GAMEWRIGHT:?Set the repository variable GAMEWRIGHT}"
          echo "$RUNNER_TEMP/node_modules/.bin" >> "$GITHUB_PATH"
      - name: Play
        run: gamewright test --seeds 1..20 --shard "$SHARD" --junit .gamewright/junit.xml
      - name: Keep the report and the replays of what failed
        if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: shard-\${{ matrix.shard }}
          path: .gamewright
          include-hidden-files: true
`

/** What a new pack has beside its game, for git, an editor and CI. */
export const PROJECT_FILES = {
  '.gitignore': '# Bundles, schemas and replays, which gamewright makes again.\n.gamewright/\n',
  '.vscode/settings.json': schemaText(EDITOR_SETTINGS),
  '.github/workflows/playtests.yml': WORKFLOW,
}
