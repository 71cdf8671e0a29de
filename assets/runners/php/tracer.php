<?php

// Drives PHPUnit 10 and later.

declare(strict_types=1);

namespace Greenroom;

use PHPUnit\Event\Code\Throwable;
use PHPUnit\Event\Event;
use PHPUnit\Event\Facade;
use PHPUnit\Event\Test as Happened;
use PHPUnit\Framework\Test;
use PHPUnit\Framework\TestSuite;
use PHPUnit\TestRunner\TestResult\Facade as Results;
use PHPUnit\TextUI\CliArguments\Builder;
use PHPUnit\TextUI\Configuration\Registry;
use PHPUnit\TextUI\XmlConfiguration\DefaultConfiguration;
use ReflectionClass;

function suiteOf(ReflectionClass $class): array
{
    return [TestSuite::fromClassReflector($class)];
}

function nameOf(Test $test): string
{
    return $test->nameWithDataSet();
}

function runAll(array $suites): void
{
    foreach ($suites as $suite) {
        $suite->run();
    }
}

final class Tracer implements \PHPUnit\Event\Tracer\Tracer
{
    private ?string $running = null;
    private ?array $result = null;
    private string $echoed = '';
    private float $started = 0;

    public function trace(Event $event): void
    {
        if ($event instanceof Happened\PreparationStarted) {
            $this->start($event);
        } elseif ($event instanceof Happened\Skipped || $event instanceof Happened\MarkedIncomplete) {
            $this->record($event, ['outcome' => 'skipped']);
        } elseif ($event instanceof Happened\Errored) {
            $this->record($event, ['outcome' => 'error'] + self::describe($event->throwable()));
        } elseif ($event instanceof Happened\Failed) {
            $this->record($event, self::failure($event));
        } elseif ($event instanceof Happened\PrintedUnexpectedOutput) {
            $this->echoed .= $event->output();
        } elseif ($event instanceof Happened\Finished || $event instanceof \PHPUnit\Event\TestSuite\Finished) {
            $this->finish();
        } elseif ($event instanceof Happened\PhpunitErrorTriggered) {
            emit('problem', ['kind' => 'exception', 'message' => $event->message()]);
        } elseif (preg_match('/(BeforeFirst|AfterLast)TestMethod(Errored|Failed)$/', $event::class)) {
            emit('problem', ['kind' => 'exception'] + self::describe($event->throwable()));
        }
    }

    private function start(Event $event): void
    {
        $test = $event->test();
        if ($this->running !== $test->id()) {
            // A test that fails in its set-up is never said to have finished.
            $this->finish();
            start($test->className(), $test->methodName(), $test->name());
            [$this->running, $this->result, $this->echoed] = [$test->id(), null, ''];
            $this->started = microtime(true);
        }
    }

    private function record(Event $event, array $result): void
    {
        $this->start($event);
        $this->result ??= $result;
    }

    private function finish(): void
    {
        if ($this->running !== null) {
            $this->running = null;
            finish($this->result, microtime(true) - $this->started, $this->echoed);
        }
    }

    private static function failure(Happened\Failed $event): array
    {
        $thrown = $event->throwable();
        $result = ['outcome' => 'failed', 'message' => $thrown->message()] + self::describe($thrown);
        $values = $event->hasComparisonFailure() ? $event->comparisonFailure() : null;
        return $result + ($values ? ['expected' => $values->expected(), 'actual' => $values->actual()] : []);
    }

    private static function describe(Throwable $error): array
    {
        preg_match_all('/^(.+):(\d+)$/m', $error->stackTrace(), $places, PREG_SET_ORDER);
        $frames = array_map(fn ($place) => [$place[1], (int) $place[2], ''], array_slice($places, 0, 200));
        return ['message' => "{$error->className()}: {$error->message()}", 'frames' => array_reverse($frames)];
    }
}

Registry::init((new Builder())->fromParameters([]), DefaultConfiguration::create());
Facade::instance()->registerTracer(new Tracer());
Results::init();
Facade::instance()->seal();
