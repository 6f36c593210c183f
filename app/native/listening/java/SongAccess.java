package bytefall.app;

import android.service.notification.NotificationListenerService;

/** Reads no notification. Android shows other apps' songs only to an app that has one of these. */
public class SongAccess extends NotificationListenerService {}
