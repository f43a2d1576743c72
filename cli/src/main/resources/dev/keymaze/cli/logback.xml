<configuration>
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <charset>UTF-8</charset>
      <!-- Messages quote maps, so control characters are replaced. -->
      <pattern>%5relative ms %logger{0}: %replace(%message){'\p{Cc}', '?'}%n</pattern>
    </encoder>
  </appender>
  <root level="debug">
    <appender-ref ref="stderr"/>
  </root>
</configuration>
