# The steps that the three Android workflows share. See docs/developing/app.md.
name: Android (shared steps)

on:
  workflow_call:
    inputs:
      flavour:
        type: string
        required: true
      live:
        type: boolean
        default: false
    secrets:
      keystore:
        description: The keystore, in base64
      keystore-password:
      key-alias:
      key-password:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    env:
      FLAVOUR: ${{ inputs.flavour }}
    steps:
      - name: Unpack the signing key
        env:
          KEYSTORE: ${{ secrets.keystore }}
        run: |
          if [ -n "$KEYSTORE" ]; then
            base64 --decode --ignore-garbage <<< "$KEYSTORE" > "$RUNNER_TEMP/key.jks"
            echo "BYTEFALL_KEYSTORE=$RUNNER_TEMP/key.jks" >> "$GITHUB_ENV"
          elif [ "$FLAVOUR" = release ]; then
            echo "::error::The four UPLOAD_ secrets are not set. See docs/developing/app.md."
            exit 1
          else
            echo "::warning::No TEST_ secrets: this APK will not install over an earlier one."
          fi
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # The version code is the number of commits.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - run: pip install --editable .
      - name: Prepare the Android project
        shell: bash
        env:
          ADDRESS: ${{ vars.SITE_ADDRESS }}
          APP_ID: ${{ vars.APP_ID }}
          LIVE: ${{ inputs.live }}
        run: |
          site="${ADDRESS:-https://${GITHUB_REPOSITORY_OWNER,,}.github.io/${GITHUB_REPOSITORY#*/}}"
          options=(--address "$site" --version-code "$(git rev-list --count HEAD)")
          if [ -n "$APP_ID" ]; then options+=(--id "$APP_ID"); fi
          if [ "$LIVE" = true ]; then options+=(--live "${site%/}/test"); fi
          bytefall app "$FLAVOUR" "${options[@]}" | jq --raw-output '"::warning::" + .warnings[]'
      - name: Build
        working-directory: app/build/${{ inputs.flavour }}/android
        env:
          TASK: ${{ inputs.flavour == 'release' && 'bundleRelease' || 'assembleDebug' }}
          BYTEFALL_KEYSTORE_PASSWORD: ${{ secrets.keystore-password }}
          BYTEFALL_KEY_ALIAS: ${{ secrets.key-alias }}
          BYTEFALL_KEY_PASSWORD: ${{ secrets.key-password }}
        run: ./gradlew --no-daemon "$TASK"
      - uses: actions/upload-artifact@v7
        with:
          name: bytefall-${{ inputs.flavour }}
          path: app/build/${{ inputs.flavour }}/android/app/build/outputs/*/*/*.a[ap][bk]
          if-no-files-found: error
