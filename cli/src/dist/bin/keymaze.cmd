@echo off
rem Runs keymaze. Put this folder on your PATH.
setlocal DisableDelayedExpansion
set "KEYMAZE_JAVA=java"
if not defined JAVA_HOME goto run
rem People often put quotes round a path with spaces, and they become part of the value.
set "KEYMAZE_JAVA=%JAVA_HOME:"=%\bin\java.exe"

:run
set "KEYMAZE_JVM=-Xlog:disable -XX:+DisplayVMOutputToStderr -Dsun.misc.unsafe.memory.access=allow"
set "KEYMAZE_JVM=%KEYMAZE_JVM% -XX:Tier3InvocationThreshold=500 -XX:FreqInlineSize=100"

rem keymaze writes UTF-8, which is code page 65001. The console keeps its code page, so the old one is put back.
rem Without an input of its own, chcp would swallow a map that is piped in.
set "KEYMAZE_PAGE="
for /f "tokens=2 delims=:." %%P in ('chcp ^<nul') do set "KEYMAZE_PAGE=%%P"
if defined KEYMAZE_PAGE chcp 65001 <nul >nul
"%KEYMAZE_JAVA%" %KEYMAZE_JVM% %KEYMAZE_JAVA_OPTS% "-Dkeymaze.plugins=%~dp0..\plugins" -jar "%~dp0..\lib\keymaze.jar" %*
set "KEYMAZE_STATUS=%ERRORLEVEL%"
if defined KEYMAZE_PAGE chcp %KEYMAZE_PAGE% <nul >nul

if %KEYMAZE_STATUS% equ 0 exit /b 0
rem A JVM that cannot start exits 1, which would read as a finding.
"%KEYMAZE_JAVA%" %KEYMAZE_JVM% %KEYMAZE_JAVA_OPTS% --dry-run -jar "%~dp0..\lib\keymaze.jar" <nul >nul 2>&1 || exit /b 70
exit /b %KEYMAZE_STATUS%
