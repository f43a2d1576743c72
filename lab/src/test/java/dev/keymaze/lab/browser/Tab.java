package dev.keymaze.lab.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A browser's tab, worked with a real mouse and keyboard. Each action returns once it has taken effect. */
final class Tab implements AutoCloseable {
    static final String TAB_KEY = "\ue004";
    static final String ENTER = "\ue007";
    static final String END = "\ue010";
    static final String HOME = "\ue011";
    static final String LEFT = "\ue012";
    static final String RIGHT = "\ue014";

    private static final JsonMapper JSON = new JsonMapper();

    /** An element's place in the window, in pixels. */
    record Box(double left, double top, double right, double bottom) {
        double width() {
            return right - left;
        }

        double height() {
            return bottom - top;
        }
    }

    private final BidiSession session;
    private final String context;

    Tab(BidiSession session) {
        this.session = session;
        this.context = session.send("browsingContext.create", Map.of("type", "tab"))
                .path("context")
                .asString();
        session.events.clear();
        session.send(
                "session.subscribe",
                Map.of("events", List.of("log.entryAdded", "network.beforeRequestSent"), "contexts", List.of(context)));
        resize(1280, 800);
    }

    void resize(int width, int height) {
        send("browsingContext.setViewport", Map.of("viewport", Map.of("width", width, "height", height)));
    }

    void open(String address) {
        send("browsingContext.navigate", Map.of("url", address, "wait", "complete"));
        awaitPage();
    }

    void reload() {
        send("browsingContext.reload", Map.of("wait", "complete"));
        awaitPage();
    }

    /** The page unpacks its pictures after it has loaded, and then draws everything at once. */
    private void awaitPage() {
        eventually(() -> assertThat(text("footer")).isNotEmpty());
    }

    /** Goes Back, with -1, or Forward, within the page. */
    void travel(int entries) {
        evaluate("new Promise((done) => { addEventListener('popstate', () => done(true)); history.go(%s); })", entries);
    }

    /** Goes Back to another page, which may still be loading when this returns. */
    void leave() {
        send("browsingContext.traverseHistory", Map.of("delta", -1));
    }

    void click(String selector) {
        clickAlong(selector, 0.5);
    }

    /** Clicks at some share of an element's width. */
    void clickAlong(String selector, double share) {
        evaluate(
                "document.querySelector(%s).scrollIntoView({ block: 'nearest', inline: 'nearest' }) ?? true", selector);
        Box box = box(selector);
        long x = Math.round(box.left() + share * box.width());
        long y = Math.round(box.top() + box.height() / 2);
        perform(
                "pointer",
                Stream.of(
                        Map.of("type", "pointerMove", "x", x, "y", y),
                        Map.of("type", "pointerDown", "button", 0),
                        Map.of("type", "pointerUp", "button", 0)));
    }

    void press(String... keys) {
        perform(
                "key",
                Stream.of(keys)
                        .flatMap(key -> Stream.of("keyDown", "keyUp").map(type -> Map.of("type", type, "value", key))));
    }

    /** A menu's list is no part of the page, so the mouse cannot reach it. */
    void choose(String menu, String value) {
        evaluate(
                "Object.assign(document.querySelector(%s), { value: %s }).dispatchEvent(new Event('change'))",
                menu, value);
    }

    String text(String selector) {
        List<String> texts = texts(selector);
        assertThat(texts).as(selector).isNotEmpty();
        return texts.get(0);
    }

    List<String> texts(String selector) {
        return each(selector, "element.textContent");
    }

    /** Returns, as text, an expression's value for each {@code element} that matches. */
    List<String> each(String selector, String expression) {
        return evaluate("[...document.querySelectorAll(%s)].map((element) => String(" + expression + "))", selector)
                .valueStream()
                .map(JsonNode::asString)
                .toList();
    }

    Box box(String selector) {
        JsonNode box = evaluate("document.querySelector(%s).getBoundingClientRect()", selector);
        return new Box(
                box.path("left").asDouble(),
                box.path("top").asDouble(),
                box.path("right").asDouble(),
                box.path("bottom").asDouble());
    }

    /** Returns the value of a script, or of the promise that it makes. Each {@code %s} stands for an argument. */
    JsonNode evaluate(String script, Object... arguments) {
        String filled = String.format(
                script, Stream.of(arguments).map(JSON::writeValueAsString).toArray());
        JsonNode reply = session.send(
                "script.evaluate",
                Map.of(
                        "expression",
                        "Promise.resolve(" + filled + ").then(JSON.stringify)",
                        "target",
                        Map.of("context", context),
                        "awaitPromise",
                        true));
        if (reply.has("exceptionDetails")) {
            throw new AssertionError(filled + " threw " + reply.at("/exceptionDetails/text"));
        }
        return JSON.readTree(reply.at("/result/value").asString());
    }

    /** Waits for what comes in its own time, such as the end of a playback. */
    void eventually(Runnable assertion) {
        await().atMost(BidiSession.PATIENCE)
                .pollDelay(Duration.ZERO)
                .pollInSameThread()
                .untilAsserted(assertion::run);
    }

    /** Returns what the page has logged or thrown. */
    List<String> console() {
        return events("log.entryAdded", "/params/text");
    }

    List<String> requests() {
        return events("network.beforeRequestSent", "/params/request/url");
    }

    @Override
    public void close() {
        send("browsingContext.close", Map.of());
    }

    private List<String> events(String method, String field) {
        return session.events.stream()
                .filter(event -> event.path("method").asString().equals(method))
                .map(event -> event.at(field).asString())
                .toList();
    }

    private void perform(String device, Stream<Map<String, ?>> actions) {
        send(
                "input.performActions",
                Map.of("actions", List.of(Map.of("type", device, "id", device, "actions", actions.toList()))));
    }

    private void send(String method, Map<String, ?> parameters) {
        Map<String, Object> withContext = new HashMap<>(parameters);
        withContext.put("context", context);
        session.send(method, withContext);
    }
}
