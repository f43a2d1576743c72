package dev.keymaze.lab.browser;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * A running browser, driven by the W3C's WebDriver BiDi. Selenium would need geckodriver for Firefox, which Debian does
 * not package.
 */
final class BidiSession implements AutoCloseable {
    /** Only a failure ever waits this long, so it can suit the busiest machine. */
    static final Duration PATIENCE = Duration.ofMinutes(2);

    private static final JsonMapper JSON = new JsonMapper();

    /** What the browser has told of, among the events subscribed to. */
    final List<JsonNode> events = new CopyOnWriteArrayList<>();

    private final Map<Integer, CompletableFuture<JsonNode>> replies = new ConcurrentHashMap<>();
    private final Process process;
    private final WebSocket socket;

    BidiSession(Browser browser, Path folder) throws IOException {
        Path profile = Files.createDirectory(folder.resolve("profile"));
        Path log = folder.resolve("log");
        ProcessBuilder builder = new ProcessBuilder(browser.command(profile));
        builder.environment().put("TMPDIR", folder.toString());
        process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
        try {
            String printed =
                    await().atMost(PATIENCE).until(() -> Files.readString(log), browser.greeting.asPredicate());
            String port = browser.greeting
                    .matcher(printed)
                    .results()
                    .findFirst()
                    .orElseThrow()
                    .group(1);
            socket = HttpClient.newHttpClient()
                    .newWebSocketBuilder()
                    .buildAsync(URI.create("ws://127.0.0.1:" + port + "/session"), new Receiver())
                    .join();
            send("session.new", Map.of("capabilities", Map.of("alwaysMatch", browser.capabilities(profile))));
        } catch (RuntimeException | AssertionError e) {
            close();
            throw e;
        }
    }

    /** Returns the command's result. */
    JsonNode send(String method, Map<String, ?> parameters) {
        int id = replies.size();
        CompletableFuture<JsonNode> pending = new CompletableFuture<>();
        replies.put(id, pending);
        socket.sendText(JSON.writeValueAsString(Map.of("id", id, "method", method, "params", parameters)), true)
                .join();
        JsonNode reply = pending.orTimeout(PATIENCE.toSeconds(), SECONDS).join();
        if (reply.has("error")) {
            throw new AssertionError(method + " failed: " + reply);
        }
        return reply.path("result");
    }

    /** Ends the browser and all that it started. */
    @Override
    public void close() {
        List<ProcessHandle> children = process.descendants().toList();
        process.destroyForcibly();
        children.forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
    }

    private final class Receiver implements WebSocket.Listener {
        private final StringBuilder text = new StringBuilder();

        @Override
        public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
            text.append(part);
            if (last) {
                JsonNode message = JSON.readTree(text.toString());
                text.setLength(0);
                CompletableFuture<JsonNode> pending =
                        replies.get(message.path("id").asInt(-1));
                if (pending == null) {
                    events.add(message);
                } else {
                    pending.complete(message);
                }
            }
            from.request(1);
            return null;
        }
    }
}
