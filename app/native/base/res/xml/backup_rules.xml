<?xml version="1.0" encoding="utf-8"?>
<!-- Up to Android 11. See data_extraction_rules.xml. -->
<full-backup-content>
    <exclude domain="root" path="app_webview/Default/Service Worker" />
</full-backup-content>
