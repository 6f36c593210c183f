<?xml version="1.0" encoding="utf-8"?>
<!-- The WebView's caches hold Python's snapshots. Android backs up nothing of an app over 25 MB. -->
<data-extraction-rules>
    <cloud-backup>
        <exclude domain="root" path="app_webview/Default/Service Worker" />
    </cloud-backup>
</data-extraction-rules>
