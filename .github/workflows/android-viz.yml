name: ByteFall Viz APK

on:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  apk:
    uses: ./.github/workflows/android.yml
    with:
      flavour: viz
    secrets:
      keystore: ${{ secrets.TEST_KEYSTORE_BASE64 }}
      keystore-password: ${{ secrets.TEST_KEYSTORE_PASSWORD }}
      key-alias: ${{ secrets.TEST_KEY_ALIAS }}
      key-password: ${{ secrets.TEST_KEY_PASSWORD }}
