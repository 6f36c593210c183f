name: Android test APK

on:
  workflow_dispatch:
    inputs:
      source:
        description: live loads the game from Pages at each launch; bundled has only its own copy
        type: choice
        options: [live, bundled]
        default: live

permissions:
  contents: read

jobs:
  apk:
    uses: ./.github/workflows/android.yml
    with:
      flavour: test
      live: ${{ inputs.source == 'live' }}
    secrets:
      keystore: ${{ secrets.TEST_KEYSTORE_BASE64 }}
      keystore-password: ${{ secrets.TEST_KEYSTORE_PASSWORD }}
      key-alias: ${{ secrets.TEST_KEY_ALIAS }}
      key-password: ${{ secrets.TEST_KEY_PASSWORD }}
